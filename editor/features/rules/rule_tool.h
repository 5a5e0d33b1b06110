#pragma once

#include "core/themes/rule_queries.h"
#include "editor/features/rules/current_rule.h"
#include "editor/ui/tools/tool.h"

namespace mapwright {

/// Repeats hand-placed tiles as a rule, and shows which rule has placed any other tile.
class RuleTool : public Tool {
public:
    /// `makeRule` gets the spot of an example. `showRule` gets a rule's id.
    RuleTool(CurrentRule& current, std::function<void(const QRegion&)> makeRule,
             std::function<void(int)> showRule);

    QString name() const override { return Tr::tr("Rule tool"); }
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool cancel() override;
    void paint(OverlayPainter& overlay) const override;

private:
    void lookAt(QPoint cell);

    CurrentRule& m_current;
    std::function<void(const QRegion&)> m_makeRule;
    std::function<void(int)> m_showRule;
    std::optional<QPoint> m_cell;
    std::optional<QPoint> m_dragStart;
    /// The hand-placed tiles under the pointer, and the rules that have drawn there.
    QRegion m_decoration;
    QList<RuleHit> m_hits;
};

} // namespace mapwright
