#pragma once

#include <QFrame>
#include <functional>

class QProgressBar;
class QPushButton;

namespace mapwright {

/// A card in the middle of a window, with the name of some work, its progress and a Cancel button.
class ProgressCard : public QFrame {
    Q_OBJECT

public:
    ProgressCard(QWidget& window, const QString& label, const std::function<void()>& cancel);
    ~ProgressCard() override;

    /// At 0 the bar only shows that the work goes on.
    void setPercent(int percent);
    /// Handles a mouse event that was held back from the window. Returns true if it was a click on
    /// the card.
    bool takes(const QMouseEvent& event);

private:
    QProgressBar* m_bar;
    QPushButton* m_cancel;
    bool m_isPressed = false;
};

} // namespace mapwright
