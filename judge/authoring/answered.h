#pragma once

// Gets the reference's answer to an input, and checks that the answer is fit to be stored.

#include "grade/reference.h"

namespace judge {

// Returns a copy of `blank` that holds this legal input and the reference's answer. Throws
// ProblemFault, which shows the input, if the reference fails or the checker refuses its answer.
Case answered_case(const Jury& jury, const Reference& reference, const Case& blank,
                   const Data& input);

// `test` holds the reference's own answer. Storing a text turns CRLF into LF and adds a last
// newline. Throws ProblemFault if the reference would then fail the case.
void require_storable_answer(const Jury& jury, const Case& test);

// Does what require_storable_answer() does, and also throws if the checker refuses the answer.
void require_sound_answer(const Jury& jury, const Case& test);

// Two answers are equally right if the checker accepts each where the other is expected.
bool are_equally_right(const Jury& jury, const Case& test, const Data& answer);

// Builds the error for a problem whose own program fails on a legal input. It shows the input.
ProblemFault fault_on(const Problem& problem, const Data& input, std::string_view cause);

}  // namespace judge
