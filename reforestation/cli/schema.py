from argparse import Namespace

from reforestation.formats.schema import schema_text


def run(_: Namespace) -> int:
    print(schema_text(), end="")
    return 0
