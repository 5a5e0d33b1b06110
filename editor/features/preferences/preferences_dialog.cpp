#include "editor/features/preferences/preferences_dialog.h"

#include "core/base/tr.h"
#include "editor/features/preferences/appearance.h"
#include "editor/features/preferences/shortcut_editor.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"
#include "editor/ui/window/preferences.h"

#include <QDialogButtonBox>
#include <QTimer>

namespace mapwright {

namespace {

template <typename T>
Field preferenceField(const QString& label, const Preference<T>& preference,
                      const std::function<void()>& changed, const QString& help = {})
{
    return {label, help, [preference] { return QVariant(preference.get()); },
            [preference, changed](const QVariant& value, int) {
                preference.set(value.value<T>());
                changed();
            }};
}

} // namespace

PreferencesDialog::PreferencesDialog(QWidget& parent, Commands& commands) : QDialog(&parent)
{
    QLabel* restart =
        plainLabel(Tr::tr("The language changes when Mapwright next starts."), "alert");
    auto* form = new Form(0);
    form->add(controls::choice(preferenceField(Tr::tr("Appearance"), preferences::isLight,
                                               [] { QTimer::singleShot(0, applyAppearance); }),
                               {{Tr::tr("Dark"), false}, {Tr::tr("Light"), true}}));
    // Each name is written in its own language, so that users can find theirs.
    form->add(controls::choice(
        preferenceField(Tr::tr("Language"), preferences::language, [restart] { restart->show(); }),
        {{Tr::tr("System default"), QString("")},
         {"English", "en"},
         {"简体中文", "zh_CN"},
         {"繁體中文", "zh_TW"},
         {"한국어", "ko"}}));
    form->addWide(restart);
    restart->hide();
    form->add(controls::integer(preferenceField(
                                    Tr::tr("Backups"), preferences::backups, [] {},
                                    Tr::tr("How many earlier saves are kept beside a project")),
                                0, 20));
    form->addHeading(Tr::tr("Shortcuts"));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(form);
    column->addWidget(new ShortcutEditor(commands), 1);
    fillDialog(*this, Tr::tr("Preferences"), content)->setStandardButtons(QDialogButtonBox::Close);
    resize(600, 580);
}

} // namespace mapwright
