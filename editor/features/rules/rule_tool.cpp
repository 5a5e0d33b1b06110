#include "editor/features/rules/rule_tool.h"

#include "core/themes/rule_example.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

RuleTool::RuleTool(CurrentRule& current, std::function<void(const QRegion&)> makeRule,
                   std::function<void(int)> showRule)
    : Tool(current.workspace()), m_current(current), m_makeRule(std::move(makeRule)),
      m_showRule(std::move(showRule))
{
}

QString RuleTool::hint() const
{
    return hintOf({Tr::tr("Click your own tiles: repeat them"),
                   Tr::tr("Drag: repeat with these surroundings"),
                   Tr::tr("Click other tiles: show their rule")});
}

void RuleTool::lookAt(QPoint cell)
{
    m_cell = cell;
    m_decoration = decorationAt(level(), cell);
    m_hits = level().bounds().contains(cell) ? rulesAt(workspace().project(), level(), cell)
                                             : QList<RuleHit>();
}

void RuleTool::press(const Pointer& pointer)
{
    lookAt(pointer.cell());
    m_dragStart = pointer.isRight() ? std::nullopt : m_cell;
}

void RuleTool::move(const Pointer& pointer)
{
    if (m_cell != pointer.cell())
        lookAt(pointer.cell());
}

void RuleTool::release(const Pointer& pointer)
{
    const std::optional<QPoint> start = std::exchange(m_dragStart, std::nullopt);
    if (!start)
        return;
    if (start != pointer.cell()) {
        m_makeRule(QRect::span(*start, pointer.cell()));
    } else if (!m_decoration.isEmpty()) {
        m_makeRule(m_decoration);
    } else if (m_hits.isEmpty()) {
        emit workspace().statusMessage(
            Tr::tr("No rule has placed a tile here. Stamp tiles here first to make one."));
    } else {
        // Further clicks go down the stack of tiles.
        QList<int> ids;
        for (const RuleHit& hit : std::as_const(m_hits)) {
            if (!ids.contains(hit.ruleId))
                ids.append(hit.ruleId);
        }
        m_showRule(
            ids[(ids.indexOf(m_current.rule() ? m_current.rule()->id : -1) + 1) % ids.size()]);
    }
    lookAt(pointer.cell());
}

void RuleTool::leave()
{
    m_cell = m_dragStart ? m_cell : std::nullopt;
}

bool RuleTool::cancel()
{
    m_cell.reset();
    return std::exchange(m_dragStart, std::nullopt).has_value();
}

void RuleTool::paint(OverlayPainter& overlay) const
{
    if (!m_cell)
        return;
    const QPointF below = middleOf(*m_cell) + QPointF(0, 0.5);
    if (m_dragStart && m_dragStart != m_cell) {
        overlay.outline(QRect::span(*m_dragStart, *m_cell), OverlayPainter::accent);
        return;
    }
    if (!m_decoration.isEmpty()) {
        overlay.outline(m_decoration, OverlayPainter::accent);
        overlay.label(below, Tr::tr("Click to repeat this wherever the terrain is alike"), 12, 16);
        return;
    }
    overlay.outline(QRect(*m_cell, *m_cell), Qt::white);
    const Theme& theme = m_current.theme();
    for (int line = 0; const RuleHit& hit : m_hits.mid(0, 6)) {
        const RulePlace place = placeOfRule(theme, hit.ruleId);
        if (place.rule < 0)
            continue;
        if (hit.cell != m_cell)
            overlay.outline(QRect(hit.cell, hit.cell), Qt::white, Qt::DotLine);
        overlay.label(below,
                      displayName(theme.ruleLayers[place.layer].groups[place.group].name) + " › " +
                          describeRule(legend(), *ruleAt(theme, place)),
                      12, 16 + 20 * line++);
    }
}

} // namespace mapwright
