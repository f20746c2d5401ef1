#pragma once

// Styles of text for YAML::Emitter, used as in `out << Word{title}`.

#include <yaml-cpp/emitter.h>

#include <string>

namespace judge {

// Text that is always written in double quotes, with escapes for invisible characters.
struct Quoted {
  std::string text;
};

// Text that is quoted only if some YAML reader would need it to be.
struct Word {
  std::string text;
};

// Text that ends in a newline, in the plainest form that survives an editor that trims lines. It
// may read back without that newline.
struct TextLines {
  std::string text;
};

YAML::Emitter& operator<<(YAML::Emitter& out, const Quoted& quoted);
YAML::Emitter& operator<<(YAML::Emitter& out, const Word& word);
YAML::Emitter& operator<<(YAML::Emitter& out, const TextLines& lines);

// Throws JudgeError if the emitter was misused.
std::string emitted(const YAML::Emitter& out);

template <typename Content>
std::string as_yaml(const Content& content) {
  YAML::Emitter out;
  return emitted(out << content);
}

}  // namespace judge
