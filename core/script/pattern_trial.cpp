#include "core/script/pattern_trial.h"

#include <array>
#include <cctype>

namespace mapwright::lua {

namespace {

bool isInNamedClass(char name, uchar character)
{
    static constexpr std::string_view names = "acdglpsuwxz";
    static constexpr std::array<bool (*)(int), names.size()> tests{
        [](int c) { return std::isalpha(c) != 0; },
        [](int c) { return std::iscntrl(c) != 0; },
        [](int c) { return std::isdigit(c) != 0; },
        [](int c) { return std::isgraph(c) != 0; },
        [](int c) { return std::islower(c) != 0; },
        [](int c) { return std::ispunct(c) != 0; },
        [](int c) { return std::isspace(c) != 0; },
        [](int c) { return std::isupper(c) != 0; },
        [](int c) { return std::isalnum(c) != 0; },
        [](int c) { return std::isxdigit(c) != 0; },
        [](int c) { return c == 0; }};
    const auto lower = char(std::tolower(uchar(name)));
    const std::size_t index = names.find(lower);
    return index == std::string_view::npos ? uchar(name) == character
                                           : tests[index](character) == (name == lower);
}

/// `set` includes its brackets.
bool isInSet(std::string_view set, uchar character)
{
    const bool isNegated = set[1] == '^';
    const std::size_t end = set.size() - 1;
    bool isListed = false;
    for (std::size_t index = isNegated ? 2 : 1; index < end && !isListed; ++index) {
        if (set[index] == '%') {
            isListed = isInNamedClass(set[++index], character);
        } else if (set[index + 1] == '-' && index + 2 < end) {
            isListed = uchar(set[index]) <= character && character <= uchar(set[index + 2]);
            index += 2;
        } else {
            isListed = uchar(set[index]) == character;
        }
    }
    return isListed != isNegated;
}

} // namespace

qint64 PatternTrial::search(std::size_t start, qint64 maxMatches, bool canAnchor)
{
    const bool isAnchored = canAnchor && m_pattern.starts_with('^');
    qint64 matches = 0;
    End previous;
    try {
        for (std::size_t at = start; at <= m_subject.size() && matches < maxMatches;) {
            m_captures.clear();
            if (const End end = match(at, isAnchored ? 1 : 0, 0); end && end != previous) {
                ++matches;
                previous = at = *end;
            } else {
                ++at;
            }
            if (isAnchored)
                break;
        }
    } catch (const Malformed&) {
        return matches;
    }
    return matches;
}

void PatternTrial::searchPlain(std::size_t start)
{
    for (std::size_t at = start; at + m_pattern.size() <= m_subject.size(); ++at) {
        m_sandbox.spend(1 + qint64(m_pattern.size() / 16));
        if (m_subject.substr(at).starts_with(m_pattern))
            return;
    }
}

PatternTrial::End PatternTrial::match(std::size_t at, std::size_t item, int depth)
{
    constexpr int luaMaxDepth = 200;
    if (depth > luaMaxDepth)
        throw Malformed();
    m_sandbox.spend(2);
    End end = at;
    while (end && item < m_pattern.size()) {
        const char symbol = m_pattern[item];
        if (symbol == '(' || symbol == ')')
            return matchCapture(*end, item, depth);
        if (symbol == '$' && item + 1 == m_pattern.size())
            return *end == m_subject.size() ? end : End();
        if (symbol == '%' &&
            std::string_view("bf0123456789").find(patternAt(item + 1)) != std::string_view::npos) {
            end = matchEscape(*end, item);
            continue;
        }
        const std::string_view characters = classAt(item);
        item += characters.size();
        const char repeat = patternAt(item);
        if (!accepts(characters, *end)) {
            end = repeat == '*' || repeat == '?' || repeat == '-' ? end : End();
            ++item;
        } else if (repeat == '*' || repeat == '+' || repeat == '-') {
            return matchRepeated(*end, characters, item + 1, depth);
        } else if (repeat != '?') {
            ++*end;
        } else if (const End withIt = match(*end + 1, ++item, depth + 1)) {
            return withIt;
        }
    }
    return end;
}

PatternTrial::End PatternTrial::matchCapture(std::size_t at, std::size_t item, int depth)
{
    if (m_pattern[item] == '(') {
        const bool isPosition = patternAt(item + 1) == ')';
        // A position has no text, so a reference to it never matches.
        m_captures.push_back(isPosition ? Capture{std::string_view::npos, at} : Capture{at, {}});
        const End end = match(at, item + (isPosition ? 2 : 1), depth + 1);
        m_captures.pop_back();
        return end;
    }
    std::size_t open = m_captures.size();
    while (open > 0 && m_captures[open - 1].end)
        --open;
    if (open == 0)
        throw Malformed();
    m_captures[open - 1].end = at;
    const End end = match(at, item + 1, depth + 1);
    m_captures[open - 1].end.reset();
    return end;
}

PatternTrial::End PatternTrial::matchEscape(std::size_t at, std::size_t& item)
{
    const char kind = m_pattern[item + 1];
    item += 2;
    if (kind == 'b') {
        item += 2;
        if (item > m_pattern.size())
            throw Malformed();
        return matchBalanced(at, m_pattern[item - 2], m_pattern[item - 1]);
    }
    if (kind == 'f') {
        if (patternAt(item) != '[')
            throw Malformed();
        const std::string_view set = classAt(item);
        item += set.size();
        m_sandbox.spend(2 * qint64(set.size()));
        const auto has = [&](std::size_t index) {
            return isInSet(set, index < m_subject.size() ? uchar(m_subject[index]) : 0);
        };
        return !has(at - 1) && has(at) ? End(at) : End();
    }
    const auto number = std::size_t(kind - '1');
    if (number >= m_captures.size() || !m_captures[number].end)
        throw Malformed();
    const Capture& capture = m_captures[number];
    if (capture.start == std::string_view::npos)
        return {};
    const std::string_view text = m_subject.substr(capture.start, *capture.end - capture.start);
    m_sandbox.spend(1 + qint64(text.size() / 16));
    return m_subject.substr(at).starts_with(text) ? End(at + text.size()) : End();
}

PatternTrial::End PatternTrial::matchBalanced(std::size_t at, char open, char close)
{
    if (at >= m_subject.size() || m_subject[at] != open)
        return {};
    for (int unclosed = 1; ++at < m_subject.size();) {
        m_sandbox.spend(1);
        if (m_subject[at] != close)
            unclosed += int(m_subject[at] == open);
        else if (--unclosed == 0)
            return at + 1;
    }
    return {};
}

PatternTrial::End PatternTrial::matchRepeated(std::size_t at, std::string_view characters,
                                              std::size_t rest, int depth)
{
    const char repeat = m_pattern[rest - 1];
    if (repeat == '-') {
        End end = match(at, rest, depth + 1);
        while (!end && accepts(characters, at))
            end = match(++at, rest, depth + 1);
        return end;
    }
    const std::size_t least = repeat == '+' ? at + 1 : at;
    while (accepts(characters, at))
        ++at;
    End end = match(at, rest, depth + 1);
    while (!end && at > least)
        end = match(--at, rest, depth + 1);
    return end;
}

std::string_view PatternTrial::classAt(std::size_t item) const
{
    std::size_t last = item + std::size_t(m_pattern[item] == '%');
    if (m_pattern[item] == '[') {
        // The first member of a set may be a closing bracket.
        last += patternAt(item + 1) == '^' ? 2 : 1;
        do
            last += patternAt(last) == '%' ? 2 : 1;
        while (last < m_pattern.size() && m_pattern[last] != ']');
    }
    if (last >= m_pattern.size())
        throw Malformed();
    return m_pattern.substr(item, last + 1 - item);
}

bool PatternTrial::accepts(std::string_view characters, std::size_t at)
{
    m_sandbox.spend(1 + qint64(characters.size()));
    if (at >= m_subject.size())
        return false;
    switch (characters.front()) {
    case '.':
        return true;
    case '%':
        return isInNamedClass(characters[1], uchar(m_subject[at]));
    case '[':
        return isInSet(characters, uchar(m_subject[at]));
    default:
        return characters.front() == m_subject[at];
    }
}

} // namespace mapwright::lua
