#pragma once

#include <span>

#include "base/blob.h"
#include "problem/value.h"

namespace judge {

// An input or an answer. In a stdin/stdout problem it is text. In a function problem it is typed
// values, held in the wire form or as text in the plain form.
struct Data {
  enum class Form : char { text, wire };

  Blob bytes;
  Form form = Form::text;
};

Data typed_data(std::span<const Type> types, const Values& values);

// Decodes the data. Throws MalformedValue, or an InputError with the place if the data is a file.
Values values_of(std::span<const Type> types, const Data& data);

// Returns the same values in the wanted form. Throws as values_of() does, and throws InputError if
// the plain form cannot hold them.
Blob encode_as(Data::Form form, std::span<const Type> types, const Data& data);

}  // namespace judge
