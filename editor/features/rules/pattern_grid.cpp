#include "editor/features/rules/pattern_grid.h"

#include "core/themes/rule_queries.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace mapwright {

PatternGrid::PatternGrid(CurrentRule& current) : m_current(current)
{
    setAccessibleName(Tr::tr("Pattern"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(135, 135);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PatternGrid::setSubjects(const QList<Choice>& subjects, const QString& chosen)
{
    m_subjects = subjects;
    m_chosen = chosen;
    update();
}

void PatternGrid::setRadius(int radius)
{
    m_radius = radius;
    m_focus = shownCells().contains(m_focus) ? m_focus : QPoint();
    update();
}

QRect PatternGrid::boxOf(QPoint cell) const
{
    const int side = std::min(width(), height()) / shownCells().width();
    return {QPoint(width() - side, height() - side) / 2 + cell * side, QSize(side, side)};
}

std::optional<QPoint> PatternGrid::cellAt(QPoint position) const
{
    std::optional<QPoint> found;
    forEachCell(shownCells(),
                [&](QPoint cell) { found = boxOf(cell).contains(position) ? cell : found; });
    return found;
}

QList<RuleCondition> PatternGrid::conditionsAt(QPoint cell) const
{
    const PatternRule* rule = m_current.rule();
    QList<RuleCondition> conditions = rule ? rule->conditions : QList<RuleCondition>();
    conditions.removeIf([&](const RuleCondition& condition) { return condition.at != cell; });
    return conditions;
}

RuleCondition PatternGrid::nextCondition(QPoint cell) const
{
    const RuleCondition now = conditionsAt(cell).value(0);
    if (now.terrain != m_chosen)
        return {cell, m_chosen};
    return now.isNegated ? RuleCondition{cell} : RuleCondition{cell, m_chosen, true};
}

void PatternGrid::apply(QPoint cell)
{
    m_focus = m_ink.at = cell;
    m_current.ruleBinding().write(
        Tr::tr("Edit pattern"), [this](PatternRule& rule) { setCondition(rule, m_ink); },
        m_mergeId);
    update();
}

void PatternGrid::mousePressEvent(QMouseEvent* event)
{
    const std::optional<QPoint> cell = cellAt(event->position().toPoint());
    m_mergeId = cell ? Document::newMergeId() : Document::noMerge;
    if (!cell)
        return;
    m_ink = event->button() == Qt::RightButton ? RuleCondition() : nextCondition(*cell);
    apply(*cell);
}

void PatternGrid::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<QPoint> cell = cellAt(event->position().toPoint());
        cell && cell != m_focus && m_mergeId != Document::noMerge)
        apply(*cell);
}

void PatternGrid::keyPressEvent(QKeyEvent* event)
{
    const QPoint step = arrowStep(event->key());
    if (event->key() == Qt::Key_Space) {
        m_mergeId = Document::noMerge;
        m_ink = nextCondition(m_focus);
        apply(m_focus);
    } else if (step.isNull()) {
        event->ignore();
    } else if (shownCells().contains(m_focus + step)) {
        m_focus += step;
        update();
    }
}

bool PatternGrid::event(QEvent* event)
{
    const auto* help =
        event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    const std::optional<QPoint> cell = help ? cellAt(help->pos()) : std::nullopt;
    if (!cell)
        return QWidget::event(event);
    QStringList lines;
    for (const RuleCondition& condition : conditionsAt(*cell))
        lines << (condition.isNegated ? Tr::tr("Anything but %1") : Tr::tr("Must be %1"))
                     .arg(nameOfSubject(m_current.workspace().legend(), condition.terrain));
    QToolTip::showText(help->globalPos(),
                       plainToolTip(lines.isEmpty() ? Tr::tr("Anything") : lines.join(u'\n')), this,
                       boxOf(*cell));
    return true;
}

void PatternGrid::paintCell(QPainter& painter, QPoint cell) const
{
    const QRect box = boxOf(cell).adjusted(1, 1, -1, -1);
    painter.fillRect(box, palette().base());
    // A second condition is shown small, in a corner.
    const QRect corner = box.marginsRemoved({box.width() * 2 / 3, box.height() * 2 / 3, 0, 0});
    for (int index = 0; const RuleCondition& condition : conditionsAt(cell).mid(0, 2))
        paintCondition(painter, condition, index++ == 0 ? box : corner);
}

void PatternGrid::paintCondition(QPainter& painter, const RuleCondition& condition,
                                 const QRect& box) const
{
    const Choice* subject = findBy(m_subjects, &Choice::value, condition.terrain);
    const QImage picture = subject ? subject->icon.pixmap(box.size()).toImage() : QImage();
    painter.drawImage(box, picture);
    const bool isLight = subject && qGray(picture.pixel(picture.rect().center())) > 130;
    painter.setPen(isLight ? voidColour : QColor(Qt::white));
    QString name = subject ? subject->text : "?";
    while (name.size() > 1 && painter.fontMetrics().horizontalAdvance(name) > box.width())
        name.chop(1);
    if (box.height() >= painter.fontMetrics().height())
        painter.drawText(box, Qt::AlignCenter, name);
    if (!condition.isNegated)
        return;
    const QRectF cross = QRectF(box).marginsRemoved(QMarginsF() + box.width() / 4.0);
    for (const QPen& pen :
         {QPen(voidColour, box.width() / 7.0, Qt::SolidLine, Qt::RoundCap),
          QPen(QColor(0xff, 0x6a, 0x5e), box.width() / 14.0, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLines({QLineF(cross.topLeft(), cross.bottomRight()),
                           QLineF(cross.topRight(), cross.bottomLeft())});
    }
}

void PatternGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(fontInfo().pixelSize() * 5 / 6);
    painter.setFont(small);
    painter.fillRect(boxOf(shownCells().topLeft()) | boxOf(shownCells().bottomRight()),
                     palette().mid());
    forEachCell(shownCells(), [&](QPoint cell) { paintCell(painter, cell); });
    painter.setPen(QPen(QColor(OverlayPainter::accent), 2));
    painter.drawRect(boxOf({}));
    painter.setPen(QPen(palette().text(), 1, Qt::DotLine));
    if (hasFocus())
        painter.drawRect(boxOf(m_focus).adjusted(2, 2, -2, -2));
}

} // namespace mapwright
