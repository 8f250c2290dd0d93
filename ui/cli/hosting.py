"""`aura serve` and `aura doctor`."""

import socket
from contextlib import ExitStack
from typing import Annotated, Literal

import typer

import aura
from ui.cli.output import complain, show
from ui.cli.stopping import stopping_at_once


@stopping_at_once()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 8080,
    engine: Annotated[
        Literal["embedded", "vllm"], typer.Option(help="vLLM is the vllm extra, and needs a GPU.")
    ] = "embedded",
    flags: Annotated[
        list[str] | None, typer.Argument(metavar="[-- FLAGS]", help="Further flags for vLLM.")
    ] = None,
) -> None:
    """Host the language model alone, for other AURA processes.

    Point them at it with AURA_LLM_BASE_URL=http://127.0.0.1:PORT/v1. It needs a key only if
    AURA_LLM_API_KEY is set.
    """
    require_free_port(port)
    if engine == "vllm":
        from aura.engines.vllm import become_vllm

        become_vllm(aura.Settings.load(), port, flags or [])
    if flags:
        raise aura.AuraError(f"Only vLLM takes {flags[0]}. Leave it out, or add --engine vllm.")
    with aura.Assistant() as assistant, ExitStack() as stack:
        if assistant.settings.notify_url:  # Otherwise a ring here would reach nobody.
            stack.enter_context(aura.RingWatch(assistant, on_problem=complain))
        server = assistant.engines.host(port)
        show(f"Serving {server.model_name} at {server.base_url}. Ctrl-C stops it.")
        server.wait()
    raise aura.AuraError("The language model stopped. Free some memory and run `aura serve` again.")


def doctor() -> None:
    """Check every engine and account, and say what to fix.

    It downloads no model and sends no mail. It exits with 1 if something that is set up fails.
    """
    from aura.doctor import run_checks

    has_failed = False
    with aura.Assistant() as assistant:
        for check in run_checks(assistant):
            show(f"{check.status:<5} {check.name}: {check.message}")
            has_failed |= check.status == "fail"
    raise typer.Exit(int(has_failed))


def require_free_port(port: int) -> None:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise aura.AuraError(
            f"Port {port} is in use or not allowed. Choose another with --port."
        ) from error
