#pragma once

#include "editor/features/rules/current_rule.h"
#include "editor/ui/widgets/controls.h"

#include <QWidget>

namespace mapwright {

/// Shows the current rule's pattern. A click or Space makes a cell require the chosen terrain, then
/// forbid it, then allow anything.
class PatternGrid : public QWidget {
    Q_OBJECT

public:
    explicit PatternGrid(CurrentRule& current);

    /// Sets the pictures and names of all terrains and groups, and the key of the one that a click
    /// places.
    void setSubjects(const QList<Choice>& subjects, const QString& chosen);
    void setRadius(int radius);
    /// Returns the box of a cell, which is given relative to the centre.
    QRect boxOf(QPoint cell) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect shownCells() const { return QRect(0, 0, 1, 1).marginsAdded(QMargins() + m_radius); }
    std::optional<QPoint> cellAt(QPoint position) const;
    QList<RuleCondition> conditionsAt(QPoint cell) const;
    RuleCondition nextCondition(QPoint cell) const;
    void apply(QPoint cell);
    void paintCell(QPainter& painter, QPoint cell) const;
    void paintCondition(QPainter& painter, const RuleCondition& condition, const QRect& box) const;

    CurrentRule& m_current;
    QList<Choice> m_subjects;
    QString m_chosen;
    QPoint m_focus;
    /// What the current drag writes, and its undo step.
    RuleCondition m_ink;
    int m_mergeId = Document::noMerge;
    int m_radius = 2;
};

} // namespace mapwright
