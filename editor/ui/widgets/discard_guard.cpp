#include "editor/ui/widgets/discard_guard.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/basics.h"

#include <QKeyEvent>

namespace mapwright {

namespace {

class DiscardGuard : public QObject {
public:
    DiscardGuard(QDialog& dialog, std::function<bool()> hasWork)
        : QObject(&dialog), m_dialog(dialog), m_hasWork(std::move(hasWork))
    {
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const bool isEscape = event->type() == QEvent::KeyPress &&
                              static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel);
        if ((!isEscape && event->type() != QEvent::Close) || !m_dialog.isVisible() || !m_hasWork())
            return false;
        if (showMessage(&m_dialog, QMessageBox::Warning,
                        Tr::tr("Discard what you have entered here?"), {},
                        QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard)
            return false;
        // Ignoring a close event keeps the dialog open. Accepting a key event stops its
        // propagation.
        event->setAccepted(isEscape);
        return true;
    }

private:
    QDialog& m_dialog;
    std::function<bool()> m_hasWork;
};

} // namespace

void askBeforeDiscarding(QDialog& dialog, const std::function<bool()>& hasWork)
{
    dialog.installEventFilter(new DiscardGuard(dialog, hasWork));
}

} // namespace mapwright
