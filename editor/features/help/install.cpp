#include "editor/features/help/install.h"

#include "editor/features/help/help_topics.h"
#include "editor/features/help/manual_window.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/window_parts.h"

#include <QChildEvent>
#include <QDialog>
#include <QMenu>
#include <QShortcut>

namespace mapwright {

namespace {

/// The manual belongs to `owner`, because a modal dialog blocks all windows but its own.
void showManual(QWidget& owner, const QString& topic)
{
    auto* manual = dynamic_cast<ManualWindow*>(
        owner.findChild<QWidget*>("manual", Qt::FindDirectChildrenOnly));
    if (!manual) {
        manual = new ManualWindow(owner);
        manual->setObjectName("manual");
    }
    manual->showTopic(topic);
}

/// Makes the help key work in the window's dialogs.
class DialogHelp : public QObject {
public:
    explicit DialogHelp(const WindowParts& parts) : QObject(&parts.commands), m_parts(parts)
    {
        parts.window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* dialog = event->type() == QEvent::ChildPolished
                           ? qobject_cast<QDialog*>(dynamic_cast<QChildEvent*>(event)->child())
                           : nullptr;
        if (dialog && !dialog->findChild<QShortcut*>("help")) {
            auto* key =
                new QShortcut(m_parts.commands["help.here"]->shortcut(), dialog, [this, dialog] {
                    const QString topic = topicOfDialog(*dialog);
                    showManual(*dialog, topic.isEmpty() ? topicInUse(m_parts) : topic);
                });
            key->setObjectName("help");
        }
        return QObject::eventFilter(watched, event);
    }

private:
    WindowParts m_parts;
};

} // namespace

void installHelp(const WindowParts& parts)
{
    const auto showTopic = [&window = parts.window](const QString& topic) {
        showManual(window, topic);
    };
    new DialogHelp(parts);
    for (const Command& command :
         QList<Command>{{"help.here",
                         Tr::tr("&Help on what is under the pointer"),
                         {},
                         {"F1"},
                         [parts, showTopic] { showTopic(topicInUse(parts)); }},
                        {"help.tutorial",
                         Tr::tr("&Tutorial"),
                         "help",
                         {},
                         [showTopic] { showTopic("tutorial.md"); }},
                        {"help.manual", Tr::tr("&Manual"), {}, {"Shift+F1"}, [showTopic] {
                             showTopic("README.md");
                         }}})
        parts.commands.add(parts.menu("help"), command, CommandScope::Everywhere);
    parts.menu("help").addSeparator();

    parts.commands.add(
        parts.menu("help"),
        {"help.about",
         Tr::tr("&About Mapwright"),
         {},
         {},
         [&window = parts.window] {
             showMessage(&window, QMessageBox::NoIcon,
                         "Mapwright " + QCoreApplication::applicationVersion(),
                         Tr::tr("An editor for tile levels that are part generated, part painted.\n"
                                "The code is under the MIT licence, and the built-in art is CC0.") +
                             u'\n' +
                             Tr::tr("It uses Qt %1, © The Qt Company Ltd and others, under the GNU "
                                    "LGPL 3. A download has the notices of all its libraries in "
                                    "the folder \"licenses\".")
                                 .arg(qVersion()));
         }},
        CommandScope::Everywhere);
}

} // namespace mapwright
