// Every program that links the library gets English plural forms, such as "1 cell" and "2 cells"
// for "%n cell(s)". A translator that the program installs later takes precedence.

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTranslator>

/// Q_INIT_RESOURCE must be outside all namespaces.
static void registerEnglishPlurals()
{
    Q_INIT_RESOURCE(plurals);
}

namespace mapwright {

namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        if (count < 0)
            return {};
        QString text = QTranslator::translate(context, source, disambiguation, count);
        if (!text.isEmpty())
            return text;
        // The catalogue does not have the texts of other people's plugins.
        static const QRegularExpression ending(R"((?<=\w)\((e?s)\))");
        return QString::fromUtf8(source).replace(ending, count == 1 ? "" : "\\1");
    }
};

void installEnglishPlurals()
{
    registerEnglishPlurals();
    auto* translator = new EnglishPlurals(QCoreApplication::instance());
    if (translator->load(":/plurals/english_plurals.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

} // namespace mapwright
