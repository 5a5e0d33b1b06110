#include "editor/features/progress/progress_card.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QProgressBar>
#include <QPushButton>

namespace mapwright {

ProgressCard::ProgressCard(QWidget& window, const QString& label,
                           const std::function<void()>& cancel)
    : QFrame(&window), m_bar(new QProgressBar), m_cancel(new QPushButton(Tr::tr("Cancel")))
{
    setObjectName("progress");
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_bar->setTextVisible(false);
    m_cancel->setFocusPolicy(Qt::NoFocus);
    connect(m_cancel, &QPushButton::clicked, this, cancel);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 14, 16, 16);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(label + u'…', "heading"), 0, 0, 1, 2);
    layout->addWidget(m_bar, 1, 0);
    layout->addWidget(m_cancel, 1, 1);
    layout->setColumnStretch(0, 1);
    setFixedWidth(std::min(window.width(), fontMetrics().horizontalAdvance(u'0') * 52));
    adjustSize();
    move(window.rect().center() - rect().center());
    show();
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
}

ProgressCard::~ProgressCard()
{
    QGuiApplication::restoreOverrideCursor();
}

void ProgressCard::setPercent(int percent)
{
    m_bar->setMaximum(percent > 0 ? 100 : 0);
    m_bar->setValue(percent);
}

bool ProgressCard::takes(const QMouseEvent& event)
{
    const auto isOver = [&](const QWidget& widget) {
        return widget.rect().contains(widget.mapFromGlobal(event.globalPosition().toPoint()));
    };
    if (event.type() == QEvent::MouseMove)
        return m_isPressed;
    if (event.type() != QEvent::MouseButtonRelease) {
        m_isPressed = isOver(*this);
        m_cancel->setDown(isOver(*m_cancel) && event.button() == Qt::LeftButton);
        return m_isPressed;
    }
    if (m_cancel->isDown() && isOver(*m_cancel))
        m_cancel->click();
    m_cancel->setDown(false);
    return std::exchange(m_isPressed, false);
}

} // namespace mapwright
