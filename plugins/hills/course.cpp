#include "course.h"

#include "hills_generator.h"

namespace mapwright::hills {

Course::Course(SideSite& site)
    : m_site(site), m_generation(site.generation()), m_ways(site), m_leaps(site.movements()),
      m_lie(m_generation.random().next(), 56), m_whole(m_generation.fullBounds()),
      m_body(site.bodyAt({}).size()), m_apron(m_body.width() + 5),
      m_lowest(std::clamp(m_whole.height() / 5, 1, 5)),
      m_highest(std::max(m_lowest,
                         m_whole.height() - m_body.height() - std::max(m_whole.height() / 3, 6)))
{
}

void Course::build()
{
    const QRect& bounds = m_site.bounds();
    m_site.fill(bounds, SideKind::Air);
    m_changed = bounds;
    Span span{.left = bounds.left()};
    for (int x = bounds.left(); x <= bounds.right() + 1; ++x) {
        span.to = x <= bounds.right() ? fixedHeightAt(x) : std::nullopt;
        if (x <= bounds.right() && !span.to)
            continue;
        span.right = x - 1;
        if (span.left <= span.right)
            buildSpan(span);
        if (span.to) {
            const QRect below(x, rowOf(*span.to - 1), 1, *span.to);
            m_site.fill(below, SideKind::Solid);
            m_changed |= below;
        }
        span = {.left = x + 1, .from = span.to};
    }

    const int inset = std::min(2, bounds.width() / 5);
    const std::optional<QPoint> start = placeAt(bounds.left() + inset);
    m_ways.finish(start, placeAt(bounds.right() + 1 - inset - m_body.width()));
}

std::optional<QPoint> Course::placeAt(int x)
{
    const QRect& bounds = m_site.bounds();
    QPoint cell(x, bounds.top());
    while (cell.y() < bounds.bottom() && m_site.at(cell + QPoint(0, 1)) != SideKind::Solid)
        ++cell.ry();
    // Locks may cover these columns, so it looks ever wider.
    for (int reach = m_apron / 2; reach < 2 * bounds.width() + m_apron; reach *= 2) {
        const QRect columns(x - reach, bounds.top(), 2 * reach + m_body.width(), bounds.height());
        if (const std::optional<QPoint> place = m_ways.placeNear(cell, columns))
            return place;
    }
    return std::nullopt;
}

std::optional<int> Course::fixedHeightAt(int x) const
{
    const Raster<quint8>& fixed = m_generation.fixed();
    for (int y = fixed.bounds().bottom(); y > fixed.bounds().top(); --y) {
        if (fixed[{x, y}] != 0 && fixed[{x, y - 1}] != 0 && m_site.at({x, y}) == SideKind::Solid &&
            m_site.at({x, y - 1}) != SideKind::Solid)
            return m_whole.bottom() + 1 - y;
    }
    return std::nullopt;
}

int Course::lieAt(int x) const
{
    // The noise keeps near its middle, so it is stretched.
    const int lie = std::clamp(2 * m_lie.at({x - m_whole.left(), 0}) - SmoothNoise::range / 2, 0,
                               SmoothNoise::range);
    const auto relief = int(m_generation.share("relief").of(m_highest - m_lowest));
    return m_lowest + int(qint64(relief) * lie / SmoothNoise::range);
}

void Course::buildSpan(const Span& span)
{
    m_x = span.left;
    m_height = span.from.value_or(span.to.value_or(lieAt(m_x)));
    layLevelGround(std::min(span.from ? 1 : m_apron, span.right + 1 - m_x), std::nullopt);
    const int restAfter = m_generation.integer("rest_after");
    for (int inRow = 0;;) {
        m_generation.progress(0.5 * (m_x - m_site.bounds().left()) / m_site.bounds().width());
        if (inRow < restAfter && tryStretch(span, false))
            ++inRow;
        else if (tryStretch(span, true))
            inRow = 0;
        else
            break;
    }
    layLevelGround(span.right + 1 - m_x, span.to);
}

Brief Course::briefFor(int x, int height) const
{
    constexpr int lookAhead = 16;
    const auto first = int(m_generation.share("first_difficulty").of(100));
    const auto last = int(m_generation.share("last_difficulty").of(100));
    // The last challenges begin well before the right edge.
    const int length = std::max(m_whole.width() * 4 / 5, 1);
    Random& random = m_generation.random();
    Brief brief{.random = random,
                .leaps = m_leaps,
                .body = m_body,
                .difficulty =
                    first + (last - first) * std::min(x - m_whole.left(), length) / length,
                .trend = lieAt(x + lookAhead) >= height ? 1 : -1,
                .hasSecret = random.chance(m_generation.share("secrets")),
                .swims = m_generation.movement().side.swimItem.isEmpty(),
                .monsters = m_generation.share("monsters")};
    brief.beats = brief.graded(2, 3) + brief.between(0, 1) + int(brief.chance(30));
    return brief;
}

const Motif& Course::pickChallenge(const Brief& brief) const
{
    std::vector<const Motif*> lots;
    for (const Motif& motif : challenges())
        lots.insert(lots.end(),
                    m_latest.contains(&motif) ? 0
                                              : brief.graded(motif.easyWeight, motif.hardWeight),
                    &motif);
    return *m_generation.random().pick(lots);
}

bool Course::tryStretch(const Span& span, bool isRest)
{
    constexpr int tries = 24;
    constexpr int remembered = 2;
    // Fixed ground may be higher or lower than the land would go by itself.
    const auto [low, high] =
        std::minmax({m_lowest, m_highest, m_height, span.to.value_or(m_height)});
    for (int tried = 0; tried < tries; ++tried) {
        Brief brief = briefFor(m_x, m_height);
        const Motif& motif = isRest ? rest() : pickChallenge(brief);
        if (span.to && span.right - m_x < 48)
            brief.trend = *span.to >= m_height ? 1 : -1;
        if (tried >= tries / 2)
            brief.beats = 2;
        brief.hasSecret = brief.hasSecret && (!isRest || brief.chance(50));
        Stretch stretch(m_height);
        motif.build(stretch, brief);

        const int wayOut = span.to ? std::abs(*span.to - stretch.height()) + 1 : m_apron;
        if (m_x + stretch.width() + wayOut > span.right + 1 || stretch.lowest() < 1 ||
            stretch.height() < low || stretch.height() > high ||
            stretch.highest() + m_body.height() + 2 >
                std::max(m_whole.height(), m_height + m_body.height() + 2))
            continue;
        if (!isRest)
            m_latest = QList<const Motif*>{&motif} + m_latest.mid(0, remembered - 1);
        lay(stretch);
        describe(stretch, motif, brief.difficulty);
        return true;
    }
    return false;
}

/// With `towards`, the ground climbs or falls to that height in even steps.
void Course::layLevelGround(int width, std::optional<int> towards)
{
    Stretch stretch(m_height);
    const int rise = towards.value_or(m_height) - m_height;
    for (int x = 1; x <= width; ++x) {
        stretch.rise(m_height + rise * x / width - stretch.height());
        stretch.ground(1);
    }
    lay(stretch);
}

void Course::lay(const Stretch& stretch)
{
    for (const auto& [cells, kind] : stretch.blocks())
        m_site.fill({m_x + cells.left(), rowOf(cells.bottom()), cells.width(), cells.height()},
                    kind);
    for (const auto& [type, cell] : stretch.entities())
        m_ways.add(type, {m_x + cell.x(), rowOf(cell.y())});
    const int left = m_x - m_body.width();
    const QPoint from(left, rowOf(m_height));
    m_x += stretch.width();
    m_height = stretch.height();

    const QRect window(left, m_site.bounds().top(), m_x - left, m_site.bounds().height());
    m_changed |= window;
    const QPoint to(m_x - m_body.width(), rowOf(m_height));
    if (m_site.isFree(from) && m_site.isFree(to))
        m_ways.join({window, from, to});
}

void Course::describe(const Stretch& stretch, const Motif& motif, int difficulty)
{
    const QRect cells =
        QRect(m_x - stretch.width(), m_whole.top(), stretch.width(), m_whole.height()) &
        m_site.bounds();
    m_generation.addObject({.shape = MapObject::Shape::Rectangle,
                            .type = roomObjectType,
                            .name = motif.key,
                            .position = cells.topLeft(),
                            .size = cells.size(),
                            .properties = {{"difficulty", Property::Type::Int, difficulty}}});
    if (m_generation.wantsFrames()) {
        const QString name = HillsGenerator::tr(motif.caption);
        m_generation.addFrame(
            &motif == &rest()
                ? name
                : HillsGenerator::tr("%1, at a difficulty of %2%").arg(name).arg(difficulty),
            {.kept = cells}, std::exchange(m_changed, {}));
    }
}

} // namespace mapwright::hills
