"""Make the tiny film that keeps a phone's screen on, in resources/phone/. This needs ffmpeg.

It has a silent sound track, because a browser lets the screen sleep during a film without one.
"""

import subprocess
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "resources" / "phone"
SOURCES = "-f lavfi -i color=c=0x1a222a:s=16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 6"
PLAIN = "-pix_fmt yuv420p -map_metadata -1 -fflags +bitexact -flags +bitexact"
CODECS = {
    "mp4": "-c:v libx264 -profile:v baseline -c:a aac -movflags +faststart",  # for iOS
    "webm": "-c:v libvpx -c:a libopus -b:a 6k -frame_duration 60",  # for a browser without H.264
}

if __name__ == "__main__":
    for kind, codecs in CODECS.items():
        options = f"-y -loglevel error {SOURCES} {PLAIN} {codecs}".split()
        subprocess.run(["ffmpeg", *options, FOLDER / f"awake.{kind}"], check=True)
