#include "languages/python/imports.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(PythonImports, FindsEachFormOfTheStatement) {
  for (const char* source :
       {"import numpy", "import sys, numpy as np", "from numpy.linalg import det",
        "def f():\n    import numpy", "x = '#'; import numpy", "try: import numpy.fft\n",
        "import sys, \\\n  numpy"}) {
    EXPECT_TRUE(imports_module(source, "numpy")) << source;
  }
}

TEST(PythonImports, PassesOverTheWordElsewhere) {
  for (const char* source :
       {"# no numpy here", "# import numpy", "'''\nimport numpy\n'''", "numpy = 1",
        "print('; import numpy')", "import numpy_like", "import sys  # , numpy", "importnumpy = 1",
        "from mine import numpy"}) {
    EXPECT_FALSE(imports_module(source, "numpy")) << source;
  }
}

}  // namespace
}  // namespace judge
