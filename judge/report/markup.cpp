#include "report/markup.h"

#include "base/unicode.h"

namespace judge {

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\'': escaped += "&#39;"; break;
      // Attributes keep their line breaks, and no line of a report that is printed in a CI log
      // begins with what a submission wrote.
      case '\n': escaped += "&#10;"; break;
      case '#': escaped += "&#35;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

}  // namespace judge
