"""Audio decoding, voice activity, ASR and TTS engines, and text made speakable."""

import os

# OpenMP's threads otherwise spin while they wait for each other. Beside one busy process, that
# makes a model many times slower. It is read once, as CTranslate2 or PyTorch is imported.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
