#include "editor/features/recipes/text_editor.h"

#include "core/base/tr.h"
#include "editor/ui/window/preferences.h"

#include <QDesktopServices>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QProcess>
#include <QTimer>
#include <QUrl>

namespace mapwright {

namespace {

/// The program that opens scripts, or empty for the system's choice.
constexpr Preference<QString> textEditorPreference{"scripts/editor"};
constexpr auto textEditorTopic = "text editor";

bool startTextEditor(const QString& path)
{
    QString program = textEditorPreference.get();
#ifdef Q_OS_WIN
    // Windows may have an interpreter for these files, which would run the script unprotected.
    if (program.isEmpty())
        program = "notepad.exe";
#endif
    return program.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(path))
                             : QProcess::startDetached(program, {QDir::toNativeSeparators(path)});
}

void offerOtherTextEditor(Banners& banners, const QString& path, const QString& text)
{
    const auto choose = [&banners, path] {
        if (askForTextEditor(banners))
            openInTextEditor(banners, path);
        return false;
    };
    banners.post(textEditorTopic, text.arg(QDir::toNativeSeparators(path)),
                 {{Tr::tr("Choose a text editor…"), choose}});
}

} // namespace

bool askForTextEditor(QWidget& parent)
{
    const QString program = QFileDialog::getOpenFileName(
        &parent, Tr::tr("The program that edits scripts"), textEditorPreference.get());
    if (!program.isEmpty())
        textEditorPreference.set(program);
    return !program.isEmpty();
}

void openInTextEditor(Banners& banners, const QString& path)
{
    banners.dismiss(textEditorTopic);
    if (!startTextEditor(path)) {
        offerOtherTextEditor(banners, path, Tr::tr("No text editor could open %1."));
        return;
    }
    // A launcher reports success even if it finds no editor, so wait for another window.
    constexpr int patience = 3000;
    QTimer::singleShot(patience, &banners, [&banners, path] {
        if (QGuiApplication::applicationState() == Qt::ApplicationActive)
            offerOtherTextEditor(
                banners, path,
                Tr::tr("If no text editor has opened, choose one, or open %1 yourself."));
    });
}

} // namespace mapwright
