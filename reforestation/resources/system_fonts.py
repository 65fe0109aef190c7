"""Where the system keeps fonts for the scripts that ours lacks."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# China, Japan and Korea share characters, but each draws them in its own way.
REGIONS = "zh", "ja", "ko"
# Left to itself, fontconfig offers a Chinese font for Japanese wherever one is installed.
_FAMILIES = {
    "zh": "Noto Sans CJK SC,Noto Sans SC,Source Han Sans SC,Source Han Sans CN",
    "ja": "Noto Sans CJK JP,Noto Sans JP,Source Han Sans JP,Source Han Sans,IPAexGothic,"
    "IPAPGothic,VL PGothic,TakaoPGothic",
    "ko": "Noto Sans CJK KR,Noto Sans KR,Source Han Sans K,Source Han Sans KR,NanumGothic",
}
# For each region, regular and bold. After a # is the face's place in a collection.
_FILES = {
    "win32": {
        "zh": ("msyh.ttc|simsun.ttc", "msyhbd.ttc"),
        "ja": ("YuGothM.ttc|meiryo.ttc|msgothic.ttc#2", "YuGothB.ttc|meiryob.ttc"),
        "ko": ("malgun.ttf", "malgunbd.ttf"),
        "": ("segoeui.ttf|Nirmala.ttf|Nirmala.ttc|LeelawUI.ttf|seguisym.ttf", "segoeuib.ttf"),
    },
    "darwin": {
        "zh": ("Hiragino Sans GB.ttc", "Hiragino Sans GB.ttc#2"),
        "ja": ("ヒラギノ角ゴシック W3.ttc", "ヒラギノ角ゴシック W6.ttc"),
        "ko": ("AppleSDGothicNeo.ttc", "AppleSDGothicNeo.ttc#6"),
        "": ("GeezaPro.ttc|Kohinoor.ttc|Supplemental/Arial Unicode.ttf", ""),
    },
}


class FontFile(NamedTuple):
    path: str
    face: int = 0


def candidates(
    char: str, region: str, bold: bool, platform: str = sys.platform
) -> Iterator[FontFile]:
    """Fonts that may have it, the best first. The region is empty for any other script."""
    if platform not in _FILES:
        yield from _from_fontconfig(char, region, bold)
        return
    windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
    folder = windows if platform == "win32" else Path("/System/Library/Fonts")
    regular, heavy = _FILES[platform][region]
    for name in (f"{heavy}|{regular}" if bold and heavy else regular).split("|"):
        file, _hash, face = name.partition("#")
        yield FontFile(str(folder / file), int(face or 0))
    # The Mac's last resort has a box for every character.
    others = (path for path in folder.rglob("*.[ot]t[cf]") if "LastResort" not in path.name)
    yield from (FontFile(str(path)) for path in sorted(others))


def _from_fontconfig(char: str, region: str, bold: bool) -> Iterator[FontFile]:
    families = f"{_FAMILIES[region]},sans-serif" if region else "sans-serif"
    wanted = f"{families}:scalable=true:weight={200 if bold else 80}:charset={ord(char):x}"
    if region:
        wanted += ":lang=zh-cn" if region == "zh" else f":lang={region}"
    try:
        command = ["fc-match", "--format=%{index} %{file}", wanted]
        answer = subprocess.run(command, capture_output=True, timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return
    face, _space, path = os.fsdecode(answer).partition(" ")
    if face.isdigit():
        yield FontFile(path, int(face))
