#include "formats/icpc/export/latex.h"

#include <fmt/format.h>
#include <md4c.h>

#include <exception>
#include <vector>

#include <optional>
#include "base/error.h"
#include "base/text.h"
#include "formats/icpc/export/mathematics.h"

namespace judge::exporter {
namespace {

using Picture = std::function<std::string(const std::string&)>;

std::string character_of(std::string_view entity) {
  return substitute(entity, {{"&lt;", "<"},
                             {"&gt;", ">"},
                             {"&amp;", "&"},
                             {"&quot;", "\""},
                             {"&le;", "≤"},
                             {"&ge;", "≥"},
                             {"&ne;", "≠"},
                             {"&times;", "×"},
                             {"&nbsp;", " "}});
}

std::string escaped_code(std::string_view code) {
  return substitute(latex_escaped(code), {{" ", "\\ "}, {"-", "-{}"}});
}

// Nothing can be escaped within `verbatim`, so code that might end it is set line by line.
std::string code_block(const std::string& code) {
  if (!contains(code, "\\end")) return "\\begin{verbatim}\n" + code + "\\end{verbatim}\n\n";
  std::string lines = "\\begin{flushleft}\n";
  for (const std::string_view line : split_lines(code)) {
    lines += "\\mbox{\\texttt{" + escaped_code(line) + "}}\\par\n";
  }
  return lines + "\\end{flushleft}\n\n";
}

class LatexWriter {
 public:
  LatexWriter(const Picture& picture, CodeSpans spans) : picture_(picture), spans_(spans) {}

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) text += is_first_cell_ ? "" : " & ";
    is_first_cell_ = type == MD_BLOCK_TR;
    switch (type) {
      case MD_BLOCK_QUOTE: return open_environment("quote");
      case MD_BLOCK_UL: return open_environment("itemize");
      case MD_BLOCK_OL: return open_environment("enumerate");
      case MD_BLOCK_CODE: code_.emplace(); return open("", "");
      case MD_BLOCK_LI: return open("\\item{} ", "\n");
      case MD_BLOCK_P: return open("", "\n\n");
      case MD_BLOCK_TR: return open("", " \\\\\n");
      case MD_BLOCK_THEAD: return open("", "\\hline\n");
      case MD_BLOCK_H: {
        const bool is_minor = static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level > 2;
        return open(is_minor ? "\\subsection*{" : "\\section*{", "}\n\n");
      }
      case MD_BLOCK_TABLE: {
        const std::string columns(static_cast<const MD_BLOCK_TABLE_DETAIL*>(detail)->col_count,
                                  'l');
        return open("\\begin{tabular}{" + columns + "}\n", "\\end{tabular}\n\n");
      }
      default: return open("", "");
    }
  }

  void enter_span(MD_SPANTYPE type, const void* detail) {
    switch (type) {
      case MD_SPAN_EM: return open("\\emph{", "}");
      case MD_SPAN_STRONG: return open("\\textbf{", "}");
      case MD_SPAN_DEL: return open("\\sout{", "}");
      case MD_SPAN_CODE: span_.emplace(); return open("", "");
      case MD_SPAN_LATEXMATH: return open("$", "$");
      case MD_SPAN_LATEXMATH_DISPLAY: return open("\\[", "\\]");
      case MD_SPAN_A: {
        const MD_ATTRIBUTE& address = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
        return open("", " (\\texttt{" + latex_escaped({address.text, address.size}) + "})");
      }
      case MD_SPAN_IMG: {
        const MD_ATTRIBUTE& address = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
        const std::string file = picture_({address.text, address.size});
        if (file.empty()) return open("", "");
        return open("\\begin{center}\\includegraphics[width=0.6\\textwidth]{" + file + "}\n\n",
                    "\\end{center}\n");
      }
      default: return open("", "");
    }
  }

  void leave() {
    if (code_) text += code_block(*code_);
    if (span_) text += set_span(*span_);
    code_.reset();
    span_.reset();
    text += closings_.back();
    closings_.pop_back();
  }

  void add_text(MD_TEXTTYPE type, std::string_view piece) {
    if (code_) {
      *code_ += piece;
    } else if (type == MD_TEXT_LATEXMATH) {
      text += piece;
    } else if (span_) {
      *span_ += piece;
    } else if (type == MD_TEXT_BR) {
      text += "\\newline\n";
    } else {
      text += latex_escaped(type == MD_TEXT_ENTITY ? character_of(piece) : piece);
    }
  }

  // No exception may pass through md4c, which is C.
  template <typename Step>
  static int guarded(void* self, Step step) {
    auto& writer = *static_cast<LatexWriter*>(self);
    try {
      step(writer);
      return 0;
    } catch (...) {
      writer.failure = std::current_exception();
      return -1;
    }
  }

  std::string text;
  std::exception_ptr failure;

 private:
  std::string set_span(const std::string& code) const {
    // In the description of an input, these words come before a literal or a group's name.
    const bool is_literal = text.ends_with("the word ") || text.ends_with("a blank by ") ||
                            text.ends_with("the group ") || is_among(code, "true false");
    if (spans_ == CodeSpans::as_mathematics && !is_literal) {
      if (const auto formula = mathematics_of(code)) return "$" + *formula + "$";
    }
    return "\\texttt{" + escaped_code(code) + "}";
  }

  void open(const std::string& opening, std::string closing) {
    text += opening;
    closings_.push_back(std::move(closing));
  }

  void open_environment(const std::string& name) {
    open("\\begin{" + name + "}\n", "\\end{" + name + "}\n\n");
  }

  const Picture& picture_;
  CodeSpans spans_;
  std::optional<std::string> span_;  // This is the text of the code span that is open.
  std::vector<std::string> closings_;
  std::optional<std::string> code_;  // This is the text of the code block that is open.
  bool is_first_cell_ = false;
};

}  // namespace

std::string latex_escaped(std::string_view text) {
  static const Substitutions escapes{{"\\", "\\textbackslash{}"},
                                     {"^", "\\textasciicircum{}"},
                                     {"~", "\\textasciitilde{}"},
                                     {"<", "\\textless{}"},
                                     {">", "\\textgreater{}"},
                                     {"|", "\\textbar{}"},
                                     {"{", "\\{"},
                                     {"}", "\\}"},
                                     {"$", "\\$"},
                                     {"&", "\\&"},
                                     {"#", "\\#"},
                                     {"%", "\\%"},
                                     {"_", "\\_"},
                                     {"[", "{[}"},
                                     {"]", "{]}"},
                                     {"≤", "$\\le$"},
                                     {"≥", "$\\ge$"},
                                     {"≠", "$\\ne$"},
                                     {"×", "$\\times$"},
                                     {"−", "$-$"}};
  return substitute(text, escapes);
}

std::string latex_of_markdown(std::string_view markdown, const Picture& picture, CodeSpans spans) {
  const auto leave = [](auto, void*, void* self) {
    return LatexWriter::guarded(self, [](LatexWriter& writer) { writer.leave(); });
  };
  MD_PARSER parser{};
  parser.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS;
  parser.leave_block = leave;
  parser.leave_span = leave;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
    return LatexWriter::guarded(self, [&](LatexWriter& to) { to.enter_block(type, detail); });
  };
  parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
    return LatexWriter::guarded(self, [&](LatexWriter& to) { to.enter_span(type, detail); });
  };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* piece, MD_SIZE size, void* self) {
    return LatexWriter::guarded(self, [&](LatexWriter& to) { to.add_text(type, {piece, size}); });
  };
  LatexWriter writer(picture, spans);
  const int status = md_parse(markdown.data(), markdown.size(), &parser, &writer);
  if (writer.failure) std::rethrow_exception(writer.failure);
  if (status != 0) throw JudgeError("cannot read the statement's Markdown");
  return std::move(writer.text);
}

}  // namespace judge::exporter
