#pragma once

#include "core/script/sandbox.h"

#include <optional>
#include <string_view>
#include <vector>

namespace mapwright::lua {

/// Follows the search for a Lua pattern, only to count its steps. Lua's own search cannot be
/// stopped, and some patterns take for ever, so it runs only after a trial has ended.
class PatternTrial {
public:
    PatternTrial(Sandbox& sandbox, std::string_view subject, std::string_view pattern)
        : m_sandbox(sandbox), m_subject(subject), m_pattern(pattern)
    {
    }

    /// Returns the number of matches from `start` on, up to `maxMatches`. If `canAnchor` is false,
    /// a leading `^` is an ordinary character. Ends early where Lua would reject the pattern.
    qint64 search(std::size_t start, qint64 maxMatches, bool canAnchor);
    /// Searches for the pattern as plain text.
    void searchPlain(std::size_t start);

private:
    /// The end of a match in the subject, if there is one.
    using End = std::optional<std::size_t>;

    struct Malformed {};
    struct Capture {
        std::size_t start = 0;
        End end;
    };

    /// In all of these, `at` is an index in the subject and `item` an index in the pattern.
    End match(std::size_t at, std::size_t item, int depth);
    End matchCapture(std::size_t at, std::size_t item, int depth);
    /// Matches `%b`, `%f` or `%1` to `%9`, and advances `item` past it.
    End matchEscape(std::size_t at, std::size_t& item);
    End matchBalanced(std::size_t at, char open, char close);
    /// Matches a class that is followed by `*`, `+` or `-`, and the rest of the pattern.
    End matchRepeated(std::size_t at, std::string_view characters, std::size_t rest, int depth);
    /// Returns the character, class or set that begins at `item`.
    std::string_view classAt(std::size_t item) const;
    bool accepts(std::string_view characters, std::size_t at);
    char patternAt(std::size_t item) const
    {
        return item < m_pattern.size() ? m_pattern[item] : '\0';
    }

    Sandbox& m_sandbox;
    std::string_view m_subject;
    std::string_view m_pattern;
    std::vector<Capture> m_captures;
};

} // namespace mapwright::lua
