// Camlp4 has no lists: it joins two nodes at a time, and applies to one argument at a time. These
// let a script that is written so work on flat runs.
#pragma once

#include <array>
#include <optional>

#include "quote/core/function_ref.hpp"
#include "quote/core/template.hpp"

namespace quote::script {

/// What a run remembers of how it was joined. It is the rank of the run's block.
enum class Joiner : std::uint8_t { None, Comma, Semicolon, Star };

/// Of the run that a hole binds.
Joiner joiner_at(const Template& pattern, std::size_t slot);
/// The tuple or the sequence that a joined run spells.
Ref closed(const Ref& run, Joiner joiner);
/// What an untagged hole takes for a joined run: its tuple or sequence, unless it splices flat.
Ref fitted(const Template& pattern, std::size_t slot, const Ref& run, Joiner joiner);

/// A chain of `;` as a list of statements, for a fold that starts from `<:expr< >>`.
std::optional<Template> as_statements(const Template& pattern);

/// Whether a template is untagged holes with a joiner between them, and nothing else.
bool is_bare_join(const Template& pattern);
/// `and` also joins a constructor's arguments, and `;` the patterns of a list.
bool joins_other_sort(const Template& pattern, std::span<const Ref> runs);
/// `$a$ | $b$` takes a run apart. Nothing if the run is too short, or is not that joiner's.
std::optional<std::array<Ref, 2>> split(const Template& pattern, const Ref& run);
/// The first and the rest; but taking a long run apart so would take quadratic time.
std::array<Ref, 2> halves(std::span<const Ref> run);

/// Calls `fill`. In `$f$ a b`, a constructor or a type that has arguments already gains these.
Ref with_more_arguments(const Template& pattern, std::span<Ref> slots, FunctionRef<Ref()> fill);
/// The revised `$t$ $a$` takes the last argument off a type that has several.
std::optional<std::array<Ref, 2>> without_last_argument(const Template& pattern, const Ref& type);

} // namespace quote::script
