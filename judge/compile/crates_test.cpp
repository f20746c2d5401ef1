#include "compile/crates.h"

#include <gtest/gtest.h>

#include "base/temp_dir.h"
#include "compile/compiler.h"
#include "languages/catalog.h"

namespace judge {
namespace {

// cargo only reads the manifests here. Nothing is compiled.
TEST(Crates, AreBuiltAgainWhenAPathCratesWorkspaceChanges) {
  const TempDir temp;
  const fs::path& top = temp.path();
  write_file(top / "mine/Cargo.toml",
             "[package]\nname = 'mine'\nversion = '0.1.0'\n"
             "[dependencies]\nhelper = {path = '../all/helper'}\n");
  write_file(top / "all/helper/Cargo.toml",
             "[package]\nname = 'helper'\nversion = '0.1.0'\nedition.workspace = true\n");
  for (const char* name : {"mine/src/main.rs", "all/helper/src/lib.rs"}) write_file(top / name, "");
  const Toolchain rust = find_toolchain(Catalog().named("rust"), Isolation::namespaces);
  const Store store{fs::path()};
  ResultCache cache{fs::path()};
  const auto key_in = [&](const std::string& edition) {
    write_file(top / "all/Cargo.toml",
               "[workspace]\nmembers = ['helper']\npackage.edition = '" + edition + "'\n");
    BuildPlan plan;
    add_crates(plan, {.text = "use helper;", .manifests = {top / "mine/Cargo.toml"}}, rust, cache);
    return Compiler(Isolation::namespaces, store, rust, plan).key();
  };
  const std::string first = key_in("2018");
  EXPECT_EQ(key_in("2018"), first);
  EXPECT_NE(key_in("2021"), first);
}

}  // namespace
}  // namespace judge
