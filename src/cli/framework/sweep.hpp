// What `find` and `rewrite` share: going through the source files below some paths, on all cores.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/framework/command.hpp"
#include "rewrite/colour.hpp"
#include "rewrite/rule.hpp"
#include "rewrite/sources.hpp"

namespace quote::cli {

inline const Option as_option{"--as", "TAG", "Read the pattern with this tag (default: expr)"};
inline const Option verify_option{"--verify", "", "End with status 1 if there is a match"};

/// What came of one file.
struct Findings {
    std::size_t matches = 0;
    /// For standard output.
    std::string shown = {};
    /// What is to replace the file.
    std::optional<std::string> contents = {};
    std::vector<std::string> warnings = {};
};

class Sweep {
public:
    Sweep(Invocation& call, std::span<const std::string> paths);

    /// Reads the pattern in each language that has files. If only some can read it, the others'
    /// files are left out.
    void use_rule(const std::string& pattern, const std::optional<std::string>& replacement = {});
    const rewriting::Rule& rule(const rewriting::SourceFile& file) const {
        return rules_.at(file.language);
    }
    const rewriting::Painter& painter() const { return painter_; }

    /// As it is written, with no preprocessor. What cannot be searched goes into `found`.
    Ref parse(const rewriting::SourceFile& file, const Source& source, Findings& found) const;

    /// Runs `job` on any thread for each file and its index. A file for which it throws is
    /// reported, and the rest are done. Then it commits the files, and prints the summary.
    void run(FunctionRef<Findings(const rewriting::SourceFile&, std::size_t)> job);

private:
    Invocation& call_;
    std::vector<rewriting::SourceFile> files_;
    std::map<const Language*, rewriting::Rule> rules_;
    rewriting::Painter painter_;
};

} // namespace quote::cli
