"""Send words to the user, with their speech if the turn is spoken."""

from langgraph.runtime import Runtime

from graph.context import Context
from graph.events import SpeechEvent
from graph.state import Reply
from speech.engines import SpeechError
from speech.speakable import speakable_sentences, with_short_opening


def say(part: Reply, runtime: Runtime[Context]) -> str | None:
    """Returns the reason if the voice failed."""
    context = runtime.context
    sentences = speakable_sentences(part["text"]) if context.speaks else []
    if "first_audio" not in context.tracer.timings:
        sentences = with_short_opening(sentences)
    if not sentences:
        runtime.stream_writer(SpeechEvent(part["text"], part["sources"], None))
    for index, sentence in enumerate(sentences):
        text, sources = ("", []) if index else (part["text"], part["sources"])
        try:
            audio = context.engines.synthesiser().synthesise(sentence)
        except SpeechError as error:
            runtime.stream_writer(SpeechEvent(text, sources, None))
            return str(error)
        context.tracer.mark("first_audio")
        runtime.stream_writer(SpeechEvent(text, sources, audio))
    return None
