from argparse import Namespace

from reforestation.errors import printable
from reforestation.host import launcher


def run(options: Namespace) -> int:
    if options.action == "install":
        print(f"Reforestation is now in the desktop's menu: {printable(launcher.install())}")
    elif removed := launcher.remove():
        print(f"Removed {printable(removed)}")
    else:
        print("Reforestation is not in the desktop's menu.")
    return 0
