#pragma once

// Turns a package's scoring keys into the nodes of a score tree. The legacy format scores with a
// grader and its flags, and 2025-09 with max_score and score_aggregation.

#include "formats/icpc/case_settings.h"

namespace judge::icpc {

// Whether a folder's own keys are those of the legacy format's grader.
bool has_grader_keys(const GroupKeys& keys);

// These return a group's node, with no parts yet, under the legacy format and under 2025-09.
ScoreNode legacy_score_node(const std::string& name, const GroupKeys& keys,
                            const Metadata& metadata);
ScoreNode current_score_node(const std::string& name, const GroupKeys& keys);

// Under 2025-09 a group's points are shared among its cases. `sizes` counts each group's cases.
void share_out_points(ScoreNode& node, const std::vector<std::size_t>& sizes);

// Returns the best score under the legacy grader, for groups of these sizes and a validator that
// gives no scores. Throws InputError if a node would then score more than its `range` allows.
double require_scores_in_range(const ScoreNode& node, const std::vector<std::size_t>& sizes);

// Gives each flat group the points and scoring that come nearest to the tree's. `import` writes
// those, since a native problem has no tree.
void approximate_groups(const ScoreNode& node, const std::vector<std::size_t>& sizes,
                        std::vector<Group>& groups);

}  // namespace judge::icpc
