"""Load the packaged prompt files, and wrap text as chat messages."""

import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    import jinja2


class Message(TypedDict):
    role: str
    content: str


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values).strip()


@cache
def load_yaml(name: str) -> Any:
    import yaml

    return yaml.safe_load((files("prompts") / name).read_bytes())


def dialogue(name: str, **values: object) -> list[Message]:
    """A prompt file that lists messages, each as a role and its template."""
    return [
        _message(role, _compiled(template).render(values).strip())
        for message in load_yaml(name)
        for role, template in message.items()
    ]


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def system(content: str) -> Message:
    return _message("system", content)


def user(content: str) -> Message:
    return _message("user", content)


def assistant(content: str) -> Message:
    return _message("assistant", content)


def defused(text: str) -> str:
    """Servers read "<|im_end|>" and its kin as the end of a message, even inside a mail."""
    return text.replace("<|", "< |")


@cache
def _templates() -> "jinja2.Environment":
    import jinja2

    return jinja2.Environment(
        loader=jinja2.PackageLoader("prompts", "."),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )


@cache
def _compiled(template: str) -> "jinja2.Template":
    return _templates().from_string(template)


def _message(role: str, content: str) -> Message:
    return {"role": role, "content": defused(content)}
