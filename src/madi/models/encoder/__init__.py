"""The embedded sentence encoder, which turns a text into a vector of its meaning.

`encoder` and `source` import little. numpy and the hub's client are imported when the model is first needed.
"""

from madi.models.encoder.encoder import Encoder, EncoderStatus

__all__ = ["Encoder", "EncoderStatus"]
