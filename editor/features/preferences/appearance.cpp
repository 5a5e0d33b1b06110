#include "editor/features/preferences/appearance.h"

#include "core/base/file_io.h"
#include "editor/ui/widgets/icons.h"
#include "editor/ui/window/preferences.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPalette>
#include <QProxyStyle>
#include <QTranslator>

namespace mapwright {

namespace {

struct Scheme {
    QRgb window, base, raised, button, backdrop, line, text, muted, disabled, accent, link, hover,
        chosen, alert;
};

constexpr Scheme darkScheme{0x26252e, 0x1c1b23, 0x2f2e39, 0x383744, 0x1f1e27, 0x413f4e, 0xe8e6ef,
                            0xa5a2b5, 0x666375, 0x3277c2, 0x7ab8ff, 0x3a3947, 0x2a4566, 0x4d3f1e};
constexpr Scheme lightScheme{0xf3f2f6, 0xffffff, 0xe6e4ec, 0xfafafc, 0xd5d3dd, 0xc6c3d1, 0x23212b,
                             0x5f5c70, 0xa9a6b5, 0x2a6fbb, 0x1d5fa8, 0xe0dee8, 0xcde0f5, 0xfcefc7};

/// The Fusion style without the stock icons that would not match the editor's icons.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, extra);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        static const QHash<int, QString> editorIcons{{SP_MessageBoxWarning, "warning"},
                                                     {SP_MessageBoxCritical, "error"},
                                                     {SP_DirIcon, "layer-group"},
                                                     {SP_ArrowBack, "back"},
                                                     {SP_ArrowForward, "forward"},
                                                     {SP_FileDialogToParent, "up"},
                                                     {SP_FileDialogNewFolder, "add"},
                                                     {SP_ToolBarHorizontalExtensionButton, "more"},
                                                     {SP_ToolBarVerticalExtensionButton, "more"}};
        return editorIcons.contains(which) ? icon(editorIcons[which])
                                           : QProxyStyle::standardIcon(which, option, widget);
    }
};

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette(QColor(scheme.text), QColor(scheme.button), QColor(scheme.raised),
                     QColor(scheme.backdrop), QColor(scheme.line), QColor(scheme.text), Qt::white,
                     QColor(scheme.base), QColor(scheme.window));
    palette.setColor(QPalette::AlternateBase, scheme.raised);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    palette.setColor(QPalette::Link, scheme.link);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, scheme.disabled);
    return palette;
}

} // namespace

void applyAppearance()
{
    const Scheme& scheme = preferences::isLight.get() ? lightScheme : darkScheme;
    QString sheet = QString::fromUtf8(readFile(":/style.qss"));
    for (const auto& [name, colour] : {std::pair("@line", scheme.line),
                                       {"@hover", scheme.hover},
                                       {"@chosen", scheme.chosen},
                                       {"@alert", scheme.alert},
                                       {"@muted", scheme.muted}})
        sheet.replace(name, QColor(colour).name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(paletteOf(scheme));
    qApp->setStyleSheet(sheet);
    QApplication::setWindowIcon(icon("mapwright"));
}

void applyLanguage()
{
    const QString preferred = preferences::language.get();
    QLocale locale(preferred.isEmpty() ? QLocale::system().uiLanguages().value(0) : preferred);
    // Select Chinese by script, so that Hong Kong and Singapore also get a translation.
    if (locale.language() == QLocale::Chinese)
        locale = QLocale(locale.script() == QLocale::TraditionalHanScript ? "zh_TW" : "zh_CN");
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        return translator->load(locale, name, "_", folder) &&
               QCoreApplication::installTranslator(translator);
    };
    // Translate Qt's dialogs only if the editor is translated, so that no window mixes two
    // languages.
    if (install("mapwright", ":/translations"))
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace mapwright
