#include "search/mutate/find_mutations.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/text.h"
#include "search/mutate/expression_changes.h"

namespace judge {
namespace {

bool is_function(const SyntaxNode& node) {
  return node.is({"FunctionDecl", "CXXMethodDecl", "CXXConversionDecl", "CXXConstructorDecl",
                  "CXXDestructorDecl"});
}

// Recognises the variables whose value may size an array or be a template's argument. Their
// definitions must stay constant.
class NamedConstants {
 public:
  explicit NamedConstants(const SyntaxNode& tree) { gather(tree); }

  bool include(const SyntaxNode& node) const {
    if (node.kind != "VarDecl") return false;
    return node.has("constexpr") ||
           (node.type.starts_with("const ") && node.type.find_first_of("[<") == std::string::npos &&
            is_fixed_at_compile_time(node));
  }

 private:
  void gather(const SyntaxNode& node) {
    if (is_function(node) && node.has("constexpr")) functions_.insert(node.fact("name"));
    for (const SyntaxNode& child : node.children) gather(child);
  }

  bool is_fixed_at_compile_time(const SyntaxNode& node) const {
    if (node.kind == "DeclRefExpr") {
      return node.fact("nonOdrUseReason") == "constant" ||
             node.fact("referencedDecl.kind") == "EnumConstantDecl" ||
             (node.type.find('(') != std::string::npos &&
              functions_.contains(node.fact("referencedDecl.name")));
    }
    return !node.is({"CXXThisExpr", "LambdaExpr"}) &&
           std::ranges::all_of(node.children, [&](const SyntaxNode& child) {
             return is_fixed_at_compile_time(child);
           });
  }

  // This holds the source's constexpr functions, and those of the library that often give a size.
  std::set<std::string_view> functions_{"min", "max", "__lg", "bit_ceil", "bit_width"};
};

bool never_runs(const SyntaxNode& node) {
  return node.is({"ConstantExpr", "StaticAssertDecl", "EnumDecl", "TemplateArgument", "ConceptDecl",
                  "NonTypeTemplateParmDecl", "SubstNonTypeTemplateParmExpr", "RequiresExpr",
                  "UnaryExprOrTypeTraitExpr", "CXXNoexceptExpr", "TypeAliasDecl", "TypedefDecl",
                  "ParmVarDecl", "BindingDecl", "UserDefinedLiteral", "GCCAsmStmt",
                  "RecoveryExpr"}) ||
         node.kind.ends_with("Attr") || node.has("isBitfield") ||
         node.fact("castKind") == "NullToPointer";
}

class MutationFinder {
 public:
  MutationFinder(const ParsedSource& parsed, std::string_view entry)
      : source_(parsed.source), text_(source_.text()), entry_(entry), constants_(parsed.tree) {}

  std::vector<Mutation> find_in(const SyntaxNode& tree) && {
    visit(tree);
    std::ranges::stable_sort(found_, {}, [](const Mutation& each) { return each.span.begin; });
    return std::move(found_);
  }

 private:
  void visit(const SyntaxNode& node, TextSpan around = {}) {
    if (never_runs(node) || constants_.include(node) || affects_no_answer(node)) return;
    if (is_function(node)) return visit_function(node);
    for (Mutation& mutation : changes_to(node, around, text_)) add(std::move(mutation));
    if (!node.children.empty()) change_control_flow(node);
    for (const SyntaxNode& child : node.children) {
      if (is_open_to_change(node, child)) visit(child, surroundings_of(child, node, around));
    }
  }

  // Returns the nearest code around the child that has a name in it, if that code is short.
  TextSpan surroundings_of(const SyntaxNode& child, const SyntaxNode& parent,
                           TextSpan outer) const {
    constexpr std::size_t longest = 80;
    const std::string_view code = parent.span.in(text_);
    const auto holds_child = [&](TextSpan span) {
      return span.begin <= child.span.begin && child.span.end <= span.end;
    };
    if (parent.span != child.span && holds_child(parent.span) &&
        std::ranges::any_of(code, is_letter)) {
      return code.size() <= longest ? parent.span : TextSpan();
    }
    return holds_child(outer) ? outer : TextSpan();
  }

  void visit_function(const SyntaxNode& function) {
    const bool is_used = function.has("isUsed") || function.has("isReferenced") ||
                         function.has("virtual") || is_among(function.fact("name"), entry_);
    if (!is_used || function.has("isImplicit") || function.has("explicitlyDefaulted")) return;
    const bool outer =
        std::exchange(is_in_constexpr_, is_in_constexpr_ || function.has("constexpr"));
    for (const SyntaxNode& child : function.children) {
      if (child.is({"CompoundStmt", "CXXTryStmt", "CXXCtorInitializer"})) visit(child);
    }
    is_in_constexpr_ = outer;
  }

  // Whether this is an assert, a speed-up or debug output. No answer depends on those.
  bool affects_no_answer(const SyntaxNode& node) const {
    const std::string_view code = node.span.in(text_);
    if (node.kind == "ParenExpr" && node.type == "void") return contains(code, "__assert_fail");
    if (!node.is({"CallExpr", "CXXMemberCallExpr", "CXXOperatorCallExpr"})) return false;
    const std::string_view callee = code.substr(0, code.find_first_of("(<"));
    return std::ranges::any_of(
        std::initializer_list<std::string_view>{"sync_with_stdio", ".tie", ".reserve", "cerr"},
        [&](std::string_view name) { return trim(callee).ends_with(name); });
  }

  static bool is_open_to_change(const SyntaxNode& parent, const SyntaxNode& child) {
    const bool is_last = &child == &parent.children.back();
    if (parent.kind == "CaseStmt") return is_last;
    if (parent.kind == "LambdaExpr") return is_last || child.kind == "CXXRecordDecl";
    return !parent.has("isConstexpr") || &child != condition_of(parent);
  }

  static const SyntaxNode* condition_of(const SyntaxNode& node) {
    if (node.has("hasVar")) return nullptr;
    if (node.kind == "IfStmt") return &node.children.at(node.has("hasInit") ? 1 : 0);
    return node.is({"WhileStmt", "ConditionalOperator"}) ? &node.children.front() : nullptr;
  }

  void change_control_flow(const SyntaxNode& node) {
    if (const SyntaxNode* condition = condition_of(node); condition && !node.has("isConstexpr")) {
      if (!condition->as_written().kind.ends_with("Literal") &&
          condition->kind != "CXXBoolLiteralExpr") {
        add(forced_condition(*condition, false, text_));
        if (node.kind != "WhileStmt") add(forced_condition(*condition, true, text_));
      }
    }
    if (node.kind == "CompoundStmt") {
      for (const SyntaxNode& statement : node.children) drop(statement);
    } else if (node.is({"ForStmt", "CXXForRangeStmt", "CaseStmt", "DefaultStmt"}) ||
               node.has("hasElse")) {
      drop(node.children.back());
    }
  }

  void drop(const SyntaxNode& statement) {
    if (statement.is({"BreakStmt", "ContinueStmt"})) {
      add(dropped_code(statement, Mutation::Kind::jump, text_));
    } else if (!statement.type.empty() && !never_runs(statement) &&
               !affects_no_answer(statement.as_written())) {
      add(dropped_code(statement, Mutation::Kind::effect, text_));
    }
  }

  // Duplicates are dropped: a template's instances, and a lambda's two copies in the tree, all show
  // the same text.
  void add(Mutation mutation) {
    const TextSpan span = mutation.span;
    if (span.in(text_).empty()) return;
    mutation.line = source_.line_at(span.begin);
    mutation.may_run_in_the_compiler = is_in_constexpr_;
    if (mutation.line > 0 && seen_.emplace(span.begin, span.end, mutation.code).second) {
      found_.push_back(std::move(mutation));
    }
  }

  const ExpandedSource& source_;
  std::string_view text_;
  std::string_view entry_;
  NamedConstants constants_;
  bool is_in_constexpr_ = false;
  std::set<std::tuple<std::size_t, std::size_t, std::string>> seen_;
  std::vector<Mutation> found_;
};

bool holds_state(const SyntaxNode& node, bool is_in_function) {
  if (node.is({"VarDecl", "DecompositionDecl"}) && !node.has("constexpr") &&
      !node.type.starts_with("const ") &&
      (!is_in_function || node.has("storageClass") || node.has("tls"))) {
    return true;
  }
  return std::ranges::any_of(node.children, [&](const SyntaxNode& child) {
    return holds_state(child, is_in_function || is_function(node) || node.kind == "LambdaExpr");
  });
}

}  // namespace

std::vector<Mutation> find_mutations(const ParsedSource& parsed, std::string_view entry) {
  return MutationFinder(parsed, entry).find_in(parsed.tree);
}

bool keeps_state(const SyntaxNode& tree) { return holds_state(tree, false); }

}  // namespace judge
