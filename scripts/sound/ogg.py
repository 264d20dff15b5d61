"""Writing Ogg Vorbis files."""
import array
import subprocess
import sys

from .waves import RATE


def write(path, channels, quality):
    """The same samples always give the same bytes. A sample outside -1..1 is an error and is never clipped."""
    frames = array.array("h", bytes(2 * len(channels) * len(channels[0])))
    for index, channel in enumerate(channels):
        frames[index :: len(channels)] = array.array("h", [round(sample * 32767) for sample in channel])
    path.parent.mkdir(parents=True, exist_ok=True)
    big_endian = int(sys.byteorder == "big")
    raw_format = [f"--raw-chan={len(channels)}", f"--raw-rate={RATE}", f"--raw-endianness={big_endian}"]
    command = ["oggenc", "--quiet", "--raw", *raw_format, f"--quality={quality}", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=frames.tobytes(), check=True)
