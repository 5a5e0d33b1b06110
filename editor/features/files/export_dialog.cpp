#include "editor/features/files/export_dialog.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/registry.h"
#include "core/launch/launch.h"
#include "editor/features/files/export_layer_list.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTimer>
#include <QToolButton>

namespace mapwright {

namespace {

/// Returns the path with this extension. An existing extension is replaced only if it is a known
/// format.
QString withExtension(const QString& path, const QString& extension)
{
    return (formatOf(path) ? path.chopped(QFileInfo(path).suffix().size() + 1) : path) + u'.' +
           extension;
}

QString extensionOf(const ExportSettings& settings)
{
    const Format* format = formatOf(settings.path);
    return format ? format->extensions().constFirst() : QString();
}

void setExportFile(ExportSettings& settings, const QString& path)
{
    if (path.isEmpty())
        return;
    settings.path =
        formatHas(path, Format::Exports) ? path : withExtension(path, extensionOf(settings));
    // The chosen engine has priority over a typed extension that it cannot read.
    formatOf(settings.path)->reconcile(settings, true);
}

Control targetControl(QWidget* dialog, const Binding<ExportSettings>& binding, bool isForAll)
{
    const QString folder = QFileInfo(binding.read().path).path();
    if (isForAll) {
        const auto setFolder = [](ExportSettings& settings, const QVariant& chosen) {
            if (!chosen.toString().isEmpty())
                settings.path =
                    QDir(chosen.toString()).filePath(QFileInfo(settings.path).fileName());
        };
        return controls::path(
            binding.field(
                Tr::tr("Folder"),
                [](const ExportSettings& settings) { return QFileInfo(settings.path).path(); },
                setFolder, Tr::tr("Each level gets a file with its own name.")),
            folder, [dialog](const QString& now) {
                return QFileDialog::getExistingDirectory(dialog, Tr::tr("Folder"), now);
            });
    }
    return controls::path(
        binding.field(
            Tr::tr("File"), [](const ExportSettings& settings) { return settings.path; },
            [](ExportSettings& settings, const QVariant& path) {
                setExportFile(settings, path.toString());
            },
            {}),
        folder, [dialog](const QString& now) {
            return QFileDialog::getSaveFileName(dialog, Tr::tr("File"), now,
                                                filePatterns(Format::Exports), nullptr,
                                                QFileDialog::DontConfirmOverwrite);
        });
}

Control formatControl(const Binding<ExportSettings>& binding)
{
    const auto setFormat = [](ExportSettings& settings, const QVariant& extension) {
        settings.path = withExtension(settings.path, extension.toString());
    };
    QList<Choice> formats;
    for (const Format* format : formatsWith(Format::Exports))
        formats.append({format->name(), format->extensions().constFirst()});
    return controls::choice(binding.field(Tr::tr("Format"), extensionOf, setFormat, {}), formats);
}

Control optionControl(const Binding<ExportSettings>& binding, const Format& format,
                      const ExportOption& option, const Project& project,
                      const QList<int>& levelIds)
{
    const auto write = [&format, option](ExportSettings& settings, const QVariant& value) {
        option.write(settings, value);
        format.reconcile(settings, true);
    };
    const Field field = binding.field(option.label, option.read, write, option.toolTip);
    if (option.type == ExportOption::Type::Flag)
        return controls::flag(field);
    if (option.type == ExportOption::Type::Scale)
        return controls::number(field, limits::minScale, limits::maxScale, "×");
    if (option.type == ExportOption::Type::Number)
        return controls::integer(field, 0, option.maximum, Tr::tr(" px"));
    if (option.type == ExportOption::Type::Layers)
        return exportLayerList(field, option, project, levelIds);

    QList<Choice> choices;
    for (int index = 0; index < option.choices.size(); ++index) {
        if (!option.choices[index].label.isEmpty())
            choices.append({option.choices[index].label, index});
    }
    Control control = controls::choice(field, choices);
    control.widget->setEnabled(choices.size() > 1);
    return control;
}

/// Returns whether most users never need the option, so that it is shown only on request.
bool isRare(const ExportOption& option)
{
    return option.key != u"preset" && option.type != ExportOption::Type::Scale;
}

/// Returns whether settings that would be out of sight change what is exported or run.
bool hasRareSettings(const ExportSettings& settings)
{
    return !settings.command.isEmpty() || !settings.omittedLayers.isEmpty() ||
           settings.extrusion != 0 || settings.collision != ExportSettings::Collision::Automatic;
}

/// Moves a dialog up if it has grown past the bottom of the screen.
void moveOntoScreen(QWidget& dialog)
{
    dialog.layout()->activate();
    const QRect room = dialog.screen()->availableGeometry();
    if (const int excess = dialog.frameGeometry().bottom() - room.bottom(); excess > 0)
        dialog.move(dialog.x(), std::max(room.top(), dialog.y() - excess));
}

/// Returns what to know before exporting, or an empty string.
QString adviceFor(const ExportSettings& settings, bool hasEngine)
{
    if (extensionOf(settings) == u"tscn")
        return Tr::tr("Choose a file in your Godot project. Godot needs no add-on, and later "
                      "exports keep what you add to the scene.");
    if (hasEngine && settings.preset == ExportSettings::Preset::Godot)
        return Tr::tr(
            "Godot needs the add-on YATI for a Tiled map. The format \"Godot scene\" needs none.");
    return {};
}

Control commandControl(const Binding<ExportSettings>& binding)
{
    Control control = controls::text(binding.field(
        Tr::tr("Command"), [](const ExportSettings& settings) { return settings.command; },
        [](ExportSettings& settings, const QVariant& text) {
            settings.command = text.toString().trimmed();
        },
        Tr::tr("The program to start after the export, and its arguments. Put double quotes around "
               "a path with spaces; a placeholder such as {file} needs none. The program starts in "
               "the project's folder.")));
    qobject_cast<QLineEdit*>(control.widget)
        ->setPlaceholderText(Tr::tr("Optional, such as: %1").arg("love {folder}"));
    return control;
}

} // namespace

ExportDialog::ExportDialog(QWidget& parent, ExportSettings settings, bool isForAll, Project project,
                           int levelId)
    : QDialog(&parent), m_settings(std::move(settings)), m_isForAll(isForAll),
      m_project(std::move(project)), m_levelId(levelId), m_form(new Form(0)),
      m_showsMore(hasRareSettings(m_settings))
{
    QDialogButtonBox* buttons =
        fillDialog(*this, isForAll ? Tr::tr("Export all levels") : Tr::tr("Export level"), m_form);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Export"));
    m_runButton = buttons->addButton(Tr::tr("Export and run"), QDialogButtonBox::ActionRole);
    connect(m_runButton, &QPushButton::clicked, this, &ExportDialog::acceptAndRun);
    // The dialog follows the height of its rows, which depend on the format.
    m_form->setMinimumWidth(540);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    sync();
    m_targetField->setFocus();
}

void ExportDialog::preferRunning()
{
    m_showsMore = true;
    sync();
    m_runButton->setDefault(true);
    m_commandField->setFocus();
}

void ExportDialog::acceptAndRun()
{
    try {
        wordsOfCommand(m_settings.command);
    } catch (const Error& error) {
        showMessage(this, QMessageBox::Warning, error.message(), {});
        m_commandField->setFocus();
        return;
    }
    m_runsCommand = true;
    accept();
}

void ExportDialog::sync()
{
    const Format* format = formatOf(m_settings.path);
    if (format)
        format->reconcile(m_settings, false);
    const QList<ExportOption> options =
        format ? format->options(m_settings) : QList<ExportOption>();
    const bool asksForFolder = m_isForAll && !formatHas(m_settings.path, Format::ExportsAllLevels);
    QList<int> levelIds;
    for (const Level& level : std::as_const(m_project.levels)) {
        if (level.id == m_levelId || m_isForAll ||
            formatHas(m_settings.path, Format::ExportsAllLevels))
            levelIds << level.id;
    }
    QVariantList labels{asksForFolder, extensionOf(m_settings), m_showsMore,
                        m_settings.preset == ExportSettings::Preset::Godot};
    for (const ExportOption& option : options) {
        labels.append(option.label);
        for (const ExportOption::Choice& choice : option.choices)
            labels.append(choice.label);
    }
    m_form->sync(labels, [&] { addRows(options, levelIds, asksForFolder); });
    m_runButton->setVisible(m_showsMore);
}

void ExportDialog::addRows(const QList<ExportOption>& options, const QList<int>& levelIds,
                           bool asksForFolder)
{
    const auto binding = Binding<ExportSettings>::on(m_settings, [this] { sync(); });
    const auto addOptions = [&](bool areRare) {
        for (const ExportOption& option : options) {
            if (isRare(option) == areRare)
                m_form->add(optionControl(binding, *formatOf(m_settings.path), option, m_project,
                                          levelIds));
        }
    };
    const Control target = targetControl(this, binding, asksForFolder);
    m_targetField = target.widget->findChild<QLineEdit*>();
    m_form->add(target);
    m_form->add(formatControl(binding));
    addOptions(false);
    const bool hasEngine = findBy(options, &ExportOption::key, QString("preset")) != nullptr;
    if (const QString advice = adviceFor(m_settings, hasEngine); !advice.isEmpty())
        m_form->addNote(advice);

    QToolButton* more = iconButton(m_showsMore ? "collapse" : "forward", Tr::tr("More settings"));
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more->setIconSize({12, 12});
    connect(more, &QToolButton::clicked, this, [this] {
        m_showsMore = !m_showsMore;
        sync();
        QTimer::singleShot(0, this, [this] { moveOntoScreen(*this); });
    });
    m_form->addWide(more);
    if (!m_showsMore)
        return;
    addOptions(true);
    const Control command = commandControl(binding);
    m_commandField = command.widget;
    m_form->add(command);
    m_form->addNote(
        Tr::tr("File › Export uses these settings from now on. Export and run also starts the "
               "command, such as your game, after it fills in any of these placeholders: %1.")
            .arg(commandPlaceholders().join(", ")));
}

} // namespace mapwright
