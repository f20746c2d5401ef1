"""The solution under the leading lines that contestants' templates have."""

from dataclasses import dataclass
from pathlib import Path

from workloads import SOLUTIONS

WHOLE_LIBRARY = "#include <bits/stdc++.h>\n"
PRAGMAS = '#pragma GCC optimize("O3,unroll-loops")\n#pragma GCC target("avx2,popcnt")\n'
PB_DS = "#include <ext/pb_ds/assoc_container.hpp>\n#include <ext/pb_ds/tree_policy.hpp>\n"
HEADERS = "algorithm cmath cstdio cstring iostream map numeric queue set string vector".split()
DEBUG_FLAGS = (
    "-std=gnu++20 -g -O0 -no-pie -fsanitize=address,undefined,float-cast-overflow"
    " -fno-sanitize-recover=all -D_GLIBCXX_DEBUG"
)


@dataclass(frozen=True)
class Template:
    name: str
    leading: str
    options: tuple[str, ...] = ()

    def write(self, path: Path) -> None:
        source = (SOLUTIONS / "solution.cpp").read_text()
        path.write_text(source.replace(WHOLE_LIBRARY, self.leading))


PLAIN = Template("plain", WHOLE_LIBRARY)
DEBUG = Template("--debug", WHOLE_LIBRARY, ("--debug",))


def real_templates(ac_library: "Path | None") -> list[Template]:
    templates = [
        Template("pragmas before the include", PRAGMAS + WHOLE_LIBRARY),
        Template("pragmas after it", WHOLE_LIBRARY + PRAGMAS),
        Template("pb_ds", WHOLE_LIBRARY + PB_DS),
        Template("-D", WHOLE_LIBRARY, ("-DLOCAL",)),
        Template("separate headers", "".join(f"#include <{name}>\n" for name in HEADERS)),
    ]
    if ac_library:
        leading = WHOLE_LIBRARY + "#include <atcoder/all>\n"
        templates.append(Template("AtCoder Library", leading, ("--include", str(ac_library))))
    return templates
