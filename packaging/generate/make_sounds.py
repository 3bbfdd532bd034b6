"""Synthesise resources/sounds/*.wav. The same script always writes the same files."""

import wave
from array import array
from math import exp, sin, tau
from pathlib import Path
from random import Random

RATE = 22_050
C5_HZ = 523.25
LOUDEST_SAMPLE = 2**15 - 1
FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
noise = Random(1).random


def rustle(seconds: float, brightness: float) -> list[float]:
    """Return filtered noise that swells quickly and dies away, like paper on felt."""
    count = int(seconds * RATE)
    level = 0.0
    result = []
    for index in range(count):
        level += brightness * (2 * noise() - 1 - level)
        along = index / count
        result.append(level * min(1, along * 8) * (1 - along) ** 3)
    return result


def strike(pitch: float, seconds: float, overtone: float = 2) -> list[float]:
    """Return a pitch and one fainter overtone that fade out, like a struck object."""
    times = (index / RATE for index in range(int(seconds * RATE)))
    return [
        (sin(tau * pitch * t) + 0.3 * sin(tau * pitch * overtone * t) * exp(-6 * t / seconds))
        * min(1, t * 600)
        * (1 - t / seconds) ** 3
        for t in times
    ]


def in_turn(gap: float, parts: list[list[float]]) -> list[float]:
    """Mix sounds that start `gap` seconds apart."""
    step = int(gap * RATE)
    result = [0.0] * max(step * index + len(part) for index, part in enumerate(parts))
    for index, part in enumerate(parts):
        for offset, sample in enumerate(part, step * index):
            result[offset] += sample
    return result


def tune(gap: float, seconds: float, *semitones: int) -> list[float]:
    return in_turn(gap, [strike(C5_HZ * 2 ** (step / 12), seconds) for step in semitones])


# Each sound has its samples and its peak level.
SOUNDS = {
    "deal": (rustle(0.13, 0.35), 0.35),
    "flip": (rustle(0.06, 0.7), 0.35),
    "shuffle": (in_turn(0.035, [rustle(0.05, 0.4 + 0.03 * n) for n in range(16)]), 0.35),
    "chips": (in_turn(0.05, [strike(pitch, 0.04, 1.6) for pitch in (2900, 3400, 2650, 3150)]), 0.3),
    "win": (tune(0.08, 0.4, 0, 4, 7), 0.45),
    "lose": (tune(0.12, 0.3, -10, -13), 0.35),
    "out": (tune(0.16, 0.45, -8, -12, -17), 0.4),
    "fanfare": (tune(0.1, 0.6, -5, 0, 4, 7, 12, 16), 0.5),
    "level": (tune(0.22, 0.8, 7, 2, 7, 14), 0.5),
}

if __name__ == "__main__":
    for name, (signal, peak) in SOUNDS.items():
        gain = peak * LOUDEST_SAMPLE / max(map(abs, signal))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * gain) for sample in signal)).tobytes())
