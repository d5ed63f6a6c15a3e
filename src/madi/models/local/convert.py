"""Turns the safetensors of a Llama- or Granite-architecture model into one Q4_0 GGUF file.

Weights are read a few rows at a time and written a tensor at a time, so memory does not grow with depth.
"""

import json
import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quantization
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from madi.models.local.ipc import ByteProgress, Reporter
from madi.models.local.source import LoadError

_ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "granite": gguf.MODEL_ARCH.GRANITE}
_STORED_TYPES = {"F32": Quantization.F32, "F16": Quantization.F16, "BF16": Quantization.BF16}
_PRE_TOKENIZERS: dict[tuple[str, ...], str] = {("ByteLevel",): "refact", ("Digits", "ByteLevel"): "smollm"}
_VALUES_AT_ONCE = 1 << 20


@dataclass(frozen=True)
class _Tensor:
    name: str
    stored: LocalTensor
    quantization: Quantization
    rotary_heads: int | None

    @property
    def byte_shape(self) -> tuple[int, ...]:
        return gguf.quant_shape_to_byte_shape(self.stored.shape, self.quantization)


class Conversion:
    """Built from the JSON files alone, so that an unsupported model is refused before its download."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._config = config = json.loads((folder / "config.json").read_bytes())
        if config.get("model_type") not in _ARCHITECTURES:
            raise _unsupported(f"its architecture is {config.get('model_type')!r}, not Llama or Granite")
        self._architecture = _ARCHITECTURES[config["model_type"]]
        self._rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
        if self._rope.get("rope_type", self._rope.get("type", "default")) != "default":
            raise _unsupported("it scales its position embeddings")
        if not (folder / "tokenizer.json").exists():
            raise _unsupported("it has no tokenizer.json")
        self._tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
        splitter = self._tokenizer.get("pre_tokenizer") or {}
        steps = tuple(step.get("type", "") for step in splitter.get("pretokenizers", [splitter]))
        if steps not in _PRE_TOKENIZERS:
            raise _unsupported("its tokenizer is not of Granite's or SmolLM's kind")
        self._pre_tokenizer = _PRE_TOKENIZERS[steps]
        self._heads: int = config["num_attention_heads"]
        self._key_heads: int = config.get("num_key_value_heads", self._heads)

    def write(self, path: Path, report: Reporter) -> None:
        tensors = list(self._tensors())
        writer = gguf.GGUFWriter(path, gguf.MODEL_ARCH_NAMES[self._architecture])
        self._add_hyperparameters(writer)
        self._add_vocabulary(writer)
        for tensor in tensors:
            shape = tensor.byte_shape
            writer.add_tensor_info(
                tensor.name, shape, np.dtype(np.uint8), math.prod(shape), tensor.quantization
            )
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        done, total = 0, sum(tensor.stored.data_range.size for tensor in tensors)
        for tensor in tensors:
            writer.write_tensor_data(_quantize(tensor))
            done += tensor.stored.data_range.size
            report(ByteProgress("Converting", done, total))
        writer.close()
        with path.open("rb+") as file:
            os.fsync(file.fileno())

    def _tensors(self) -> Iterator[_Tensor]:
        names = gguf.get_tensor_name_map(self._architecture, self._config["num_hidden_layers"])
        rotary_heads = {gguf.MODEL_TENSOR.ATTN_Q: self._heads, gguf.MODEL_TENSOR.ATTN_K: self._key_heads}
        for shard in sorted(self._folder.glob("*.safetensors")):
            for stored_name, stored in SafetensorsLocal(shard).tensors.items():
                known = names.get_type_and_name(stored_name, try_suffixes=(".weight", ".bias"))
                if known is None or stored.dtype not in _STORED_TYPES:
                    raise _unsupported(f"its {stored.dtype} tensor {stored_name} is of an unknown kind")
                role, name = known
                yield _Tensor(name, stored, _quantization(role, stored.shape), rotary_heads.get(role))

    def _add_hyperparameters(self, writer: gguf.GGUFWriter) -> None:
        config = self._config
        head_size = config.get("head_dim") or config["hidden_size"] // self._heads
        writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
        writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
        writer.add_vocab_size(config["vocab_size"])
        writer.add_context_length(config["max_position_embeddings"])
        writer.add_block_count(config["num_hidden_layers"])
        writer.add_embedding_length(config["hidden_size"])
        writer.add_feed_forward_length(config["intermediate_size"])
        writer.add_head_count(self._heads)
        writer.add_head_count_kv(self._key_heads)
        writer.add_key_length(head_size)
        writer.add_value_length(head_size)
        writer.add_rope_dimension_count(head_size)
        writer.add_rope_freq_base(self._rope.get("rope_theta") or config.get("rope_theta", 10_000))
        writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
        if self._architecture is gguf.MODEL_ARCH.GRANITE:
            writer.add_attention_scale(config["attention_multiplier"])
            writer.add_embedding_scale(config["embedding_multiplier"])
            writer.add_residual_scale(config["residual_multiplier"])
            writer.add_logit_scale(config["logits_scaling"])

    def _add_vocabulary(self, writer: gguf.GGUFWriter) -> None:
        size = self._config["vocab_size"]
        tokens = [f"[PAD{index}]" for index in range(size)]
        kinds = [gguf.TokenType.UNUSED] * size
        for text, index in self._tokenizer["model"]["vocab"].items():
            tokens[index], kinds[index] = text, gguf.TokenType.NORMAL
        for added in self._tokenizer["added_tokens"]:
            tokens[added["id"]] = added["content"]
            kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(self._pre_tokenizer)
        writer.add_token_list(tokens)
        writer.add_token_types(kinds)
        gguf.SpecialVocab(self._folder, load_merges=True, n_vocab=size).add_to_gguf(writer, quiet=True)


def _unsupported(why: str) -> LoadError:
    return LoadError(f"Madi cannot convert it because {why}; a GGUF build of it may work")


def _quantization(role: gguf.MODEL_TENSOR, shape: tuple[int, ...]) -> Quantization:
    if len(shape) == 1:
        return Quantization.F32
    if shape[-1] % gguf.GGML_QUANT_SIZES[Quantization.Q4_0][0]:
        return Quantization.F16
    # These choose every token, and lose too much at four bits.
    if role in (gguf.MODEL_TENSOR.TOKEN_EMBD, gguf.MODEL_TENSOR.OUTPUT):
        return Quantization.Q8_0
    return Quantization.Q4_0


def _quantize(tensor: _Tensor) -> NDArray[Any]:
    width = tensor.stored.shape[-1]
    stored = tensor.stored.mmap_bytes().reshape(math.prod(tensor.stored.shape[:-1]), -1)
    rows = np.empty((len(stored), tensor.byte_shape[-1]), np.uint8)
    step = max(1, _VALUES_AT_ONCE // width)
    for start in range(0, len(stored), step):
        values = gguf.dequantize(np.array(stored[start : start + step]), _STORED_TYPES[tensor.stored.dtype])
        rows[start : start + step] = gguf.quantize(values, tensor.quantization).view(np.uint8)
    if tensor.rotary_heads is None:
        return rows
    # transformers rotates a head's two halves against each other; llama.cpp rotates neighbouring pairs.
    halves = rows.reshape(tensor.rotary_heads, 2, tensor.stored.shape[0] // tensor.rotary_heads // 2, -1)
    return np.ascontiguousarray(halves.swapaxes(1, 2))
