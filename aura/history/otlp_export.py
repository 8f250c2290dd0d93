"""Send each turn's timings to the user's own OpenTelemetry collector. No words are sent."""

import time
from collections.abc import Sequence

from aura.errors import AuraError
from aura.history.turn_traces import error_in
from db.traces import Span

TIMEOUT_SECONDS = 3
_ATTRIBUTES = {
    "model": "gen_ai.request.model",
    "prompt_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
    "tool": "gen_ai.tool.name",
    "status": "aura.tool.status",
}


class Telemetry:
    def __init__(self, collector_url: str) -> None:
        try:
            from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
            from opentelemetry.sdk.resources import Resource
            from opentelemetry.sdk.trace import TracerProvider
            from opentelemetry.sdk.trace.export import BatchSpanProcessor
        except ImportError as error:
            raise AuraError(
                "The otlp_url setting needs OpenTelemetry. "
                "In AURA's folder and environment, run: pip install '.[otel]'"
            ) from error
        endpoint = f"{collector_url.removesuffix('/v1/traces')}/v1/traces"
        self._provider = TracerProvider(resource=Resource.create({"service.name": "aura"}))
        self._provider.add_span_processor(
            BatchSpanProcessor(OTLPSpanExporter(endpoint, timeout=TIMEOUT_SECONDS))
        )

    def export(self, conversation: str, spans: Sequence[Span], began: float) -> None:
        """Queue one turn's spans. `began` is on `time.perf_counter`'s clock."""
        from opentelemetry.trace import StatusCode, set_span_in_context

        def nanoseconds(seconds_into_turn: float) -> int:
            return int((began_at + seconds_into_turn) * 1e9)

        began_at = time.time() - (time.perf_counter() - began)
        tracer = self._provider.get_tracer("aura")
        turn = tracer.start_span(
            "turn",
            start_time=nanoseconds(min(0, spans[0].start)),
            attributes={"gen_ai.conversation.id": conversation, "aura.turn": spans[0].turn},
        )
        for span in spans:
            known = {name: span.detail.get(key) for key, name in _ATTRIBUTES.items()}
            stage = tracer.start_span(
                span.node,
                set_span_in_context(turn),
                start_time=nanoseconds(span.start),
                attributes={name: value for name, value in known.items() if value is not None},
            )
            if error_in(span.detail):
                stage.set_status(StatusCode.ERROR)
            stage.end(nanoseconds(span.start + span.seconds))
        turn.end()

    def close(self) -> None:
        self._provider.shutdown()
