#include "editor/features/playtest/canvas_card.h"

#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QEvent>
#include <QPushButton>
#include <QStyle>

namespace mapwright {

namespace {

constexpr int cardMargin = 10;
constexpr int maxCardTextWidth = 380;

} // namespace

CanvasCard::CanvasCard(QWidget& canvas, Qt::Alignment corner, const QString& name)
    : QFrame(&canvas), m_corner(corner)
{
    setAccessibleName(name);
    setStyleSheet(
        "mapwright--CanvasCard { background: palette(window); border: 1px solid palette(mid);"
        " border-radius: 5px }");
    // Otherwise a click between the buttons would reach the tool.
    setAttribute(Qt::WA_NoMousePropagation);
    (new QVBoxLayout(this))->setContentsMargins(10, 7, 10, 8);
    canvas.installEventFilter(this);
    hide();
}

void CanvasCard::present(const QString& heading, const QList<Row>& rows,
                         const QList<Button>& buttons)
{
    if (m_content) {
        // Delete later, because one of the content's buttons may be the caller.
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = new QWidget;
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(3);
    const auto labelOf = [](const QString& text, bool isBold) {
        QLabel* label = plainLabel(text);
        QFont font = label->font();
        font.setBold(isBold);
        label->setFont(font);
        const int width =
            std::min(QFontMetrics(font).horizontalAdvance(text) + 4, maxCardTextWidth);
        label->setFixedSize(width, label->heightForWidth(width));
        return label;
    };
    column->addWidget(labelOf(heading, true));
    for (const Row& row : rows) {
        auto* line = new QHBoxLayout;
        line->setSpacing(7);
        if (!row.swatch.isNull()) {
            auto* swatch = new QLabel;
            swatch->setPixmap(row.swatch);
            line->addWidget(swatch);
        }
        line->addWidget(labelOf(row.text, false));
        line->addStretch();
        column->addLayout(line);
    }
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(0, buttons.isEmpty() ? 0 : 5, 0, 0);
    footer->setSpacing(6);
    footer->addStretch();
    for (const Button& button : buttons) {
        auto* widget = new QPushButton(button.text);
        connect(widget, &QPushButton::clicked, this, button.pressed);
        footer->addWidget(widget);
    }
    column->addLayout(footer);
    layout()->addWidget(m_content);
    m_content->show();
    setAttribute(Qt::WA_TransparentForMouseEvents, buttons.isEmpty());
    show();
    raise();
    place();
}

void CanvasCard::place()
{
    layout()->activate();
    const QRect room =
        parentWidget()->rect().adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, m_corner, sizeHint(), room));
}

bool CanvasCard::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

QPixmap swatchOf(const QList<QBrush>& brushes)
{
    QPixmap swatch(14, 14);
    swatch.fill(voidColour);
    QPainter painter(&swatch);
    for (const QBrush& brush : brushes)
        painter.fillRect(swatch.rect().adjusted(1, 1, -1, -1), brush);
    return swatch;
}

} // namespace mapwright
