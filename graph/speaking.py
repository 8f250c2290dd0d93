"""Send words to the user, with their speech if the turn is spoken."""

from contextlib import nullcontext

from langgraph.runtime import Runtime

from graph.context import Context
from graph.events import SpeechEvent, VoiceFailureEvent
from graph.state import Reply
from speech.speakable import speakable_sentences, with_short_opening


def say(part: Reply, runtime: Runtime[Context], *, is_readback: bool = False) -> None:
    context = runtime.context
    words = part.get("brief", part["text"]) if context.has_screen else part["text"]
    if not is_readback:  # The user approves exactly what they hear.
        words = context.reword(words)
    has_voice = context.speaks and not context.voice_failures
    sentences = speakable_sentences(words) if has_voice else []
    if "first_audio" not in context.tracer.timings:
        sentences = with_short_opening(sentences)
    if not sentences:
        runtime.stream_writer(SpeechEvent(words, part["sources"], None))
    for index, sentence in enumerate(sentences):
        text, sources = ("", []) if index else (words, part["sources"])
        try:
            audio = context.engines.synthesiser().synthesise(sentence)
        except Exception as error:  # However a voice fails, the words may be a receipt.
            cause = str(error) or f"The voice failed with {error!r}."
            context.voice_failures.append(cause)
            runtime.stream_writer(SpeechEvent(text, sources, None))
            runtime.stream_writer(VoiceFailureEvent(cause))
            return
        context.tracer.mark("first_audio")
        runtime.stream_writer(SpeechEvent(text, sources, audio))


def say_while_writing(part: Reply, runtime: Runtime[Context]) -> None:
    """For a part of what the model is still writing. The turn's first audio gets all the cores."""
    context = runtime.context
    is_awaited = context.speaks and "first_audio" not in context.tracer.timings
    pause = context.engines.llm().paused() if is_awaited else nullcontext()
    with pause, context.tracer.timing("tts"):
        say(part, runtime)
