"""The trace inspector: how one turn went, step by step."""

import json

import streamlit as st

from aura import AuraError
from aura.assistant import MAX_MESSAGE_LENGTH
from aura.history.conversations import Conversation
from aura.history.turn_traces import Messages, ModelCall, TraceStep, TurnTrace
from aura.wording import shortened
from ui.app.settings.links import show_problem
from ui.app.tab import Tab
from ui.app.trace_drawings import duration, graph_with_path, waterfall_bar
from ui.app.widgets import readable, show_pairs

MAX_LABEL_LENGTH = 70
# These have places of their own.
_SHOWN_APART = ("error", "traceback")


def show_inspector(tab: Tab) -> None:
    conversations, saved = tab.assistant.conversations, tab.saved()
    traced_turns = conversations.traced_turns(saved.id) if saved else []
    if not (saved and (saved.turns or traced_turns)):
        st.title("Traces", anchor=False)
        st.write("Open a conversation or begin one, and see here how each of its turns went.")
        return

    with st.container(key="inspector"):
        heading = st.container(horizontal=True, vertical_alignment="center", key="turn-heading")
        with heading:
            number = _choose_turn(saved, traced_turns)
        if number not in traced_turns:
            _explain_absence(tab, saved, number, traced_turns)
            return
        traced = conversations.trace_turn(saved.id, number)
        with heading:
            _show_actions(tab, traced)
        _show_summary(traced, conversations.recording(saved.id, number))
        left, right = st.columns(2)
        with left:
            with st.card("Path", height="content"):
                st.graphviz_chart(
                    graph_with_path(conversations.edges(), traced),
                    width="stretch",
                    alt=" to ".join(step.node for step in traced.steps),
                )
            with st.card("Timing: choose a step", height="content"):
                step = _choose_step(traced)
        with right, st.card(f"Step: {step.node}", height="content"):
            _show_step(step)


def _choose_turn(saved: Conversation, traced_turns: list[int]) -> int | None:
    """The URL keeps the choice. Without one, the page follows the latest turn."""
    heard = {turn.number: turn.heard for turn in saved.turns}
    numbers = sorted({*heard, *traced_turns})
    asked = st.query_params.get("turn") or str(numbers[-1])
    key = f"turn-{saved.id}-{asked}"
    return st.selectbox(
        "Turn",
        numbers,
        next((index for index, each in enumerate(numbers) if str(each) == asked), None),
        lambda each: f"Turn {each}: {shortened(heard.get(each) or '(silence)', MAX_LABEL_LENGTH)}",
        key=key,
        placeholder="Choose a turn",
        label_visibility="collapsed",
        on_change=lambda: st.query_params.update(turn=str(st.session_state[key])),
    )


def _explain_absence(
    tab: Tab, saved: Conversation, number: int | None, traced_turns: list[int]
) -> None:
    running, original = tab.turn_under_way(), saved.forked_from
    if number is None:
        st.info("This conversation has no such turn.")
    elif running and running.number == number:
        st.info("This turn is under way, and has no trace yet.")
    elif not original or any(each < number for each in traced_turns):
        st.info("This turn has no trace: it was interrupted before any step was recorded.")
    elif original in tab.assistant.conversations:
        st.info("This turn has no trace here: the fork took it over from the original.")
        st.button("Open its trace in the original", on_click=_open, args=(tab, original, number))
    else:
        st.info("This turn has no trace: the fork took it over from a conversation since deleted.")


def _open(tab: Tab, conversation: str, turn: int) -> None:
    tab.session.open(conversation)
    st.query_params.from_dict(tab.address(turn=str(turn)))


def _show_actions(tab: Tab, traced: TurnTrace) -> None:
    key = f"retake-{traced.conversation}-{traced.turn}"
    with st.popover("Fork", icon=":material/fork_right:"), st.form("fork", border=False):
        st.text_area("Take this turn again as", traced.heard, key=key, max_chars=MAX_MESSAGE_LENGTH)
        st.caption("The fork can look things up, and never writes or sends. The original stays.")
        st.form_submit_button(
            "Run the fork", type="primary", on_click=_fork, args=(tab, traced, key)
        )
    st.download_button(
        "Export",
        lambda: json.dumps(traced.to_json(), indent=2),
        f"aura-{traced.conversation}-turn-{traced.turn}.json",
        icon=":material/download:",
        on_click="ignore",
    )


def _fork(tab: Tab, traced: TurnTrace, key: str) -> None:
    words = st.session_state.get(key)
    with tab.lock:
        if words is None or tab.session.conversation != traced.conversation:
            return  # This is a second press, and the first has opened the fork.
        try:
            running = tab.assistant.fork(traced.conversation, traced.turn, words)
        except AuraError as error:
            tab.session.report(error)
            return
        tab.session.open(running.conversation)
        tab.wants_to_talk = True


def _show_summary(traced: TurnTrace, recording: bytes | None) -> None:
    read = sum(call.prompt_tokens or 0 for call in traced.calls)
    written = sum(call.output_tokens or 0 for call in traced.calls)
    said, figures = st.columns(2, vertical_alignment="center")
    with said:
        show_pairs({"You": traced.heard or "(silence)", "AURA": traced.reply or "(no reply)"})
        if recording:
            st.audio(recording, format="audio/wav", alt="What the microphone heard")
    with figures, st.container(horizontal=True):
        st.metric("Whole turn", duration(traced.seconds))
        st.metric("Model calls", len(traced.calls))
        st.metric("Tokens read", f"{read:,}")
        st.metric("Written", f"{written:,}")


def _choose_step(traced: TurnTrace) -> TraceStep:
    key, steps = f"step-{traced.conversation}-{traced.turn}", traced.steps
    failed = [index for index, step in enumerate(steps) if step.error]
    asking = [index for index, step in enumerate(steps) if step.calls]
    chosen: int = min(st.session_state.get(key, [*failed, *asking, 0][0]), len(steps) - 1)
    with st.container(key="waterfall", gap=None):
        for index, step in enumerate(steps):
            with st.container(
                key="chosen-step" if index == chosen else None,
                horizontal=True,
                wrap=False,
                vertical_alignment="center",
            ):
                st.button(
                    step.node,
                    key=f"step-{index}",
                    type="tertiary",
                    size="medium",
                    width=72,
                    on_click=st.session_state.update,
                    args=({key: index},),
                )
                st.html(waterfall_bar(traced, step))
    return steps[chosen]


def _show_step(step: TraceStep) -> None:
    traceback = step.detail.get("traceback")
    if step.error and step.error != traceback:
        show_problem(step.error)
    if traceback:
        st.code(traceback, language=None, wrap_lines=True)
    show_pairs(
        {
            _label(step, name): _as_text(value)
            for name, value in step.detail.items()
            if name not in _SHOWN_APART
        }
    )
    for number, call in enumerate(step.calls, start=1):
        if len(step.calls) > 1:
            st.markdown(f"**Model call {number}**")
        _show_call(call)
    with st.expander("State change", expanded=not step.calls, type="compact"):
        st.code(
            json.dumps(step.state_change, indent=2, ensure_ascii=False), "json", wrap_lines=True
        )


def _label(step: TraceStep, name: str) -> str:
    if name == "thought" and "probability" in step.detail:
        return "Plan"
    return "Observation" if (step.node, name) == ("tools", "text") else readable(name)


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _show_call(call: ModelCall) -> None:
    with st.container(gap="xsmall"):
        if call.output is not None:
            st.caption(f"Raw output{_tokens(call.output_tokens)}")
            st.code(call.output, language="json", wrap_lines=True)
        st.caption(f"Prompt{_tokens(call.prompt_tokens)}")
        if call.prefix:
            with st.expander(f"Its opening: {len(call.prefix)} fixed messages", type="compact"):
                st.code(_transcribed(call.prefix), language=None, wrap_lines=True)
        st.code(_transcribed(call.messages), language=None, wrap_lines=True)


def _tokens(count: int | None) -> str:
    return "" if count is None else f" · {count:,} tokens"


def _transcribed(messages: Messages) -> str:
    return "\n\n".join(f"[{message['role']}]\n{message['content']}" for message in messages)
