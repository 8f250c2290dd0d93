"""The Traces page shows the turn that was asked for, and what failed in it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.model_server import call


def sees_the_failed_step(visitor, node, cause):
    visitor.trace_links.last.click()
    expect(visitor.page.locator(".st-key-chosen-step")).to_contain_text(
        re.compile(f"{node}.*Failed")
    )
    alert = visitor.page.locator(".st-key-inspector").get_by_role("alert")
    expect(alert).to_contain_text(cause)


@pytest.mark.parametrize("press", ["by mouse", "reaching the server"])
def test_a_fork_pressed_twice_is_made_once_and_opened(
    visit, url, saved, model, beside_the_app, press
):
    original = saved("Good morning")
    visitor = visit(f"{url}/traces?conversation={original}")
    visitor.page.get_by_test_id("stPopoverButton").filter(has_text="Fork").click()
    model.will("Hello again.")
    if press == "by mouse":
        visitor.button("Run the fork").dblclick()
    else:
        visitor.press_twice("Run the fork")
    visitor.is_told(re.compile("Hello again.*Trace"))
    visitor.sees("This is a fork.")
    [fork] = beside_the_app.conversations.forks_of(original)
    visitor.page.wait_for_url(re.compile(fork))

    visitor.go_to("Settings")
    expect(visitor.page.get_by_role("tab", name="Files")).to_be_visible()


def test_an_inherited_turn_leads_to_its_trace_in_the_original(
    visit, url, saved, model, beside_the_app
):
    original = saved("Herons wade", "Good night")
    model.will("Noted.")
    fork = beside_the_app.fork(original, 2, "Good day").result().conversation
    visitor = visit(f"{url}/?conversation={fork}")
    expect(visitor.trace_links).to_have_count(2)
    visitor.trace_links.first.click()
    visitor.sees("the fork took it over from the original")
    visitor.button("Open its trace in the original").click()
    exported = json.loads(visitor.download("Export"))
    assert (exported["conversation"], exported["heard"]) == (original, "Herons wade")


def test_a_turn_that_never_was_gets_no_other_turns_trace(visit, url, saved):
    visitor = visit(f"{url}/traces?conversation={saved('Good morning')}&turn=7")
    visitor.sees("This conversation has no such turn.")
    expect(visitor.page.get_by_text("Whole turn")).to_have_count(0)


def test_a_tool_that_failed_is_marked_and_opened(visit, url, model):
    visitor = visit(url)
    model.will(call("email_send", to="zed@example.net", text="Hello."), "I may not.")
    visitor.type("Mail zed@example.net hello")
    sees_the_failed_step(visitor, "tools", "not on your allow-list")


def test_a_model_server_that_was_down_from_the_start_is_marked_and_opened(
    start_app, visit, nowhere, tmp_path
):
    with start_app(tmp_path, llm_base_url=f"{nowhere}/v1", reasoner="auto") as (url, _):
        visitor = visit(url)
        visitor.type("Good morning")
        sees_the_failed_step(visitor, "reason", "can't reach")


@pytest.mark.models
def test_the_embedded_models_leave_their_prompts_outputs_and_tokens(
    start_app, visit, nowhere, tmp_path
):
    embedded = {"llm_base_url": "", "planner_url": "", "reasoner": "planner"}
    with start_app(tmp_path, warms_up=True, asr_base_url=nowhere, **embedded) as (url, _):
        visitor = visit(url)
        visitor.type("Tell me a joke")
        visitor.trace_links.click()
        visitor.sees("Raw output")
        steps = json.loads(visitor.download("Export"))["steps"]
    planned, *worded = [each for step in steps for each in step["calls"]]
    assert worded and "Tell me a joke" in planned["messages"][-1]["content"]
    for each in (planned, *worded):
        assert each["output"] and each["prompt_tokens"] > 0 and each["output_tokens"] > 0
