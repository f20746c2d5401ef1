#include "report/markdown.h"

#include <fmt/format.h>
#include <md4c-html.h>

#include <algorithm>
#include <charconv>
#include <functional>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"
#include "report/markup.h"

namespace judge {
namespace {

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view part = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < part.size(); ++i) bits |= (part[i] & 0xFFU) << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= part.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
  }
  return text;
}

// Undoes md4c's escaping of an address.
std::string file_name_of(std::string_view address) {
  const std::string escaped = substitute(address, {{"&amp;", "&"}});
  std::string name;
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    const std::string_view hex = std::string_view(escaped).substr(at + 1, 2);
    unsigned byte = 0;
    const bool is_escape = escaped[at] == '%' && hex.size() == 2 &&
                           std::from_chars(hex.begin(), hex.end(), byte, 16).ptr == hex.end();
    name += is_escape ? static_cast<char>(byte) : escaped[at];
    at += is_escape ? 2 : 0;
  }
  return name;
}

std::string_view picture_type(const std::string& extension) {
  if (extension == ".jpg" || extension == ".jpeg") return "jpeg";
  if (extension == ".svg") return "svg+xml";
  if (extension == ".png") return "png";
  if (extension == ".gif") return "gif";
  return extension == ".webp" ? "webp" : "";
}

// Returns the `src` attribute with the picture embedded. If the picture cannot be used, it returns
// nothing, and a browser shows the description.
std::string picture_attribute(std::string_view address, const fs::path& folder) {
  std::error_code missing;
  const fs::path root = fs::canonical(folder.empty() ? "." : folder, missing);
  const fs::path path = fs::canonical(root / file_name_of(address), missing);
  const std::string_view type = picture_type(extension_of(path));
  if (missing || type.empty() || !is_within(path, root) || !fs::is_regular_file(path)) return "";
  return fmt::format(R"( src="data:image/{};base64,{}")", type,
                     base64(read_file(path, mebibytes(16))));
}

std::string link_attribute(std::string_view address) {
  const std::string lower = to_lower(address);
  const bool is_safe = lower.starts_with("https://") || lower.starts_with("http://") ||
                       lower.starts_with("mailto:") || lower.starts_with('#');
  return is_safe ? fmt::format(R"( href="{}")", address) : "";
}

// Rewrites an attribute of each such tag. A text search is safe: with raw HTML off, md4c wrote
// every '<' itself, and it puts the attributes in a fixed order.
std::string replace_addresses(std::string_view html, std::string_view tag,
                              std::string_view attribute,
                              const std::function<std::string(std::string_view)>& replacement) {
  const std::string start = fmt::format("{} {}=\"", tag, attribute);
  std::string result;
  for (auto at = html.find(start); at != std::string_view::npos; at = html.find(start)) {
    result += html.substr(0, at + tag.size());
    html.remove_prefix(at + start.size());
    const std::string_view address = html.substr(0, html.find('"'));
    result += replacement(address);
    html.remove_prefix(std::min(address.size() + 1, html.size()));
  }
  return result += html;
}

}  // namespace

std::string markdown_html(std::string_view markdown, const fs::path& folder) {
  const std::string text = printable(substitute(markdown, {{"\r\n", "\n"}, {"\r", "\n"}}));
  std::string html;
  const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* output) {
    static_cast<std::string*>(output)->append(piece, size);
  };
  if (md_html(text.data(), text.size(), append, &html,
              MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS,
              0) != 0) {
    throw JudgeError("cannot render the statement's Markdown");
  }
  return replace_addresses(
      replace_addresses(html, "<a", "href", link_attribute), "<img", "src",
      [&](std::string_view address) { return picture_attribute(address, folder); });
}

std::string tex_html(std::string_view tex) {
  std::string html = R"(<div class="tex">)";
  while (!tex.empty()) {
    const std::string_view fence = tex.starts_with("$$") ? "$$" : "$";
    const std::size_t end = tex.starts_with('$') ? tex.find(fence, fence.size()) : 0;
    if (end != 0 && end != std::string_view::npos) {
      html += fmt::format("<x-equation{}>{}</x-equation>", fence == "$" ? "" : R"( type="display")",
                          escape_markup(tex.substr(fence.size(), end - fence.size())));
      tex.remove_prefix(end + fence.size());
    } else {
      const std::size_t from = tex.starts_with('\\') ? 2 : 1;
      const std::string_view plain = tex.substr(0, tex.find_first_of("$\\", from));
      html += escape_markup(plain);
      tex.remove_prefix(plain.size());
    }
  }
  return html + "</div>\n";
}

}  // namespace judge
