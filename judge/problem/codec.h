#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/data.h"
#include "problem/display.h"

namespace judge {

// Reads, writes and shows a problem's inputs, or its answers. It hides whether they are text or
// typed values. A Codec is cheap to make.
class Codec {
 public:
  static Codec of_inputs(const std::optional<Function>& function);
  static Codec of_answers(const std::optional<Function>& function);

  bool is_typed() const { return is_typed_; }
  // Both lists are empty for text. An answer has one type, and no name.
  const std::vector<Type>& types() const { return types_; }
  const std::vector<std::string>& names() const { return names_; }

  // Returns the values as a case file writes them: one for each name, or the answer alone. They
  // differ from values() only in a class problem.
  Values written(const Data& data) const;

  // These four are only for a typed Codec. They throw as values_of() does.
  Type type() const { return types_.at(0); }  // the type of an answer
  Data data(const Values& values) const { return typed_data(types_, values); }
  Values values(const Data& data) const { return values_of(types_, data); }
  Blob wire(const Data& data) const { return encode_as(Data::Form::wire, types_, data); }

  // Returns the data as a program reads or prints it: the text itself, or the plain form of typed
  // values. Throws InputError if the values do not fit the plain form.
  Blob text(const Data& data) const;
  bool has_text(const Data& data) const;
  // Whether some value of these types does not fit the plain form.
  bool may_lack_text() const;

  // Returns a digest that two inputs share if a program cannot tell them apart.
  std::string identity(const Data& data) const;

  // Returns one field for each named value, or else a single field with this label.
  std::vector<Field> show(const std::string& label, const Data& data) const;

 private:
  bool is_typed_ = false;
  std::vector<Type> types_;
  std::vector<std::string> names_;
};

}  // namespace judge
