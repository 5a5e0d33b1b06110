#include "editor/features/progress/install.h"

#include "editor/features/progress/held_input.h"
#include "editor/features/progress/progress_card.h"
#include "editor/ui/window/window_parts.h"

#include <QApplication>
#include <QMainWindow>
#include <QTimer>

namespace mapwright {

namespace {

class ProgressDisplay : public QObject {
public:
    ProgressDisplay(Workspace& workspace, QWidget& window)
        : QObject(&window), m_work(workspace.longWork()), m_window(window),
          m_input([this](const QMouseEvent& event) { return m_card && m_card->takes(event); })
    {
        // Most work ends before the card could be read.
        m_delay.setSingleShot(true);
        m_delay.setInterval(250);
        connect(&m_delay, &QTimer::timeout, this, &ProgressDisplay::showCard);
        connect(&m_work, &LongWork::started, this, [this](const QString& label) {
            m_label = label;
            m_percent = 0;
            m_input.hold();
            m_delay.start();
        });
        connect(&m_work, &LongWork::progressed, this, [this](int percent) {
            m_percent = percent;
            if (m_card)
                m_card->setPercent(percent);
        });
        connect(&m_work, &LongWork::finished, this, [this](bool isCancelled) {
            m_delay.stop();
            delete m_card;
            if (isCancelled)
                m_input.dropPresses();
            m_input.release();
        });
        connect(&m_input, &HeldInput::escapePressed, &m_work, &LongWork::cancel);
        // A click that was meant for one project must not paint in the next.
        connect(&workspace.document(), &Document::replaced, &m_input, &HeldInput::dropPresses);
    }

private:
    void showCard()
    {
        QWidget* dialog = QApplication::activeModalWidget();
        m_card =
            new ProgressCard(dialog ? *dialog : m_window, m_label, [this] { m_work.cancel(); });
        m_card->setPercent(m_percent);
    }

    LongWork& m_work;
    QWidget& m_window;
    QPointer<ProgressCard> m_card;
    HeldInput m_input;
    QTimer m_delay;
    QString m_label;
    int m_percent = 0;
};

} // namespace

void installProgress(const WindowParts& parts)
{
    new ProgressDisplay(parts.context.workspace, parts.window);
}

} // namespace mapwright
