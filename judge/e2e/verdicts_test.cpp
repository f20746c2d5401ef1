#include "e2e/fixture.h"

namespace judge::e2e {
namespace {

Words folders_of_plain_fixtures() {
  Words folders;
  for (const fs::path& path : list_folder(in_source("testdata/verdicts"))) {
    if (path.filename() != "confinement") folders.push_back(path.filename());
  }
  return folders;
}

using Verdicts = FixtureTest;

TEST_P(Verdicts, Hold) {
  write(fixture.path().filename(), fixture.source());
  expect_its_verdict(fixture.path().filename());
}

INSTANTIATE_TEST_SUITE_P(
    , Verdicts,
    testing::Combine(testing::ValuesIn(Fixture::names_in(folders_of_plain_fixtures())),
                     testing::Values("namespaces", "landlock")),
    FixtureTest::name_of);

}  // namespace
}  // namespace judge::e2e
