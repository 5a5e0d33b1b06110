#include "editor/ui/widgets/attempt.h"

#include "core/base/guarded.h"
#include "editor/ui/widgets/basics.h"

#include <QDir>
#include <QGuiApplication>
#include <QScopeGuard>

namespace mapwright {

bool attempt(QWidget& parent, const QString& failure, const std::function<void()>& work)
{
    try {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
        guarded(work);
        return true;
    } catch (const Error& error) {
        showMessage(&parent, QMessageBox::Critical, failure, error.message());
        return false;
    }
}

bool mayReplace(QWidget& parent, QStringList paths)
{
    constexpr int maxListed = 12;
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    const QString listed =
        paths.mid(0, maxListed).join(u'\n') + (paths.size() > maxListed ? "\n…" : "");
    return paths.isEmpty() ||
           showMessage(&parent, QMessageBox::Warning, Tr::tr("Replace what is there?"),
                       QDir::toNativeSeparators(listed),
                       QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

} // namespace mapwright
