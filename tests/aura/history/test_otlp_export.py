from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from aura import Assistant, Settings
from aura.evaluation.servers import JsonHandler, http_server
from tests.support.model_server import step


def test_a_collector_gets_each_stage_and_none_of_the_words(model):
    bodies = {}

    class Collector(JsonHandler):
        def do_POST(self):
            bodies[self.path] = self.request_body()
            self.answer({})

    model.will(step("chat", text="A fine animal."))
    with http_server(Collector) as url:
        settings = Settings(llm_base_url=model.url, retrieve_examples=False, otlp_url=url)
        with Assistant(settings) as assistant:
            assistant.ask("I like the quokka")

    body = bodies["/v1/traces"]
    *stages, turn = (
        ExportTraceServiceRequest.FromString(body).resource_spans[0].scope_spans[0].spans
    )
    assert [span.name for span in stages] == ["reason", "reason", "tts", "dst"]
    assert {span.parent_span_id for span in stages} == {turn.span_id}
    assert turn.start_time_unix_nano <= stages[0].start_time_unix_nano
    assert b"quokka" not in body and b"animal" not in body
