#include "editor/ui/widgets/name_list.h"

#include "core/base/text_list.h"
#include "core/base/tr.h"
#include "editor/document/document.h"
#include "editor/ui/widgets/icons.h"
#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStringListModel>

namespace mapwright {

namespace {

/// Completes the text after the last comma, and after a `!` that follows it.
class LastNameCompleter : public QCompleter {
public:
    LastNameCompleter(QLineEdit& edit, std::function<QStringList()> known)
        : QCompleter(&edit), m_edit(edit), m_known(std::move(known)),
          m_names(new QStringListModel(this))
    {
        setModel(m_names);
        setCaseSensitivity(Qt::CaseInsensitive);
        setFilterMode(Qt::MatchContains);
        setMaxVisibleItems(12);
    }

    QStringList splitPath(const QString& text) const override
    {
        return {text.mid(headOf(text).size())};
    }

    QString pathFromIndex(const QModelIndex& index) const override
    {
        return (m_isAdding ? m_head : headOf(m_edit.text())) + index.data().toString();
    }

    /// Lists all names, and adds the chosen one to the text.
    void offerAll()
    {
        m_edit.setFocus();
        m_names->setStringList(m_known());
        const QString text = m_edit.text().trimmed();
        m_head = text == headOf(text) ? text : text + ", ";
        m_isAdding = true;
        setCompletionPrefix({});
        complete();
    }

    void followTyping()
    {
        m_isAdding = false;
        if (!popup()->isVisible())
            m_names->setStringList(m_known());
    }

private:
    static QString headOf(const QString& text)
    {
        static const QRegularExpression head(R"(^(.*,)?\s*!?\s*)");
        return head.match(text).captured();
    }

    QLineEdit& m_edit;
    std::function<QStringList()> m_known;
    QStringListModel* m_names;
    bool m_isAdding = false;
    /// While adding, the text that the chosen name follows.
    QString m_head;
};

} // namespace

Control nameListControl(const Field& field, const std::function<QStringList()>& known,
                        const QString& placeholder)
{
    const Control control = controls::text(
        {field.label, field.help, [get = field.get] { return get().toStringList().join(", "); },
         [set = field.set](const QVariant& text, int mergeId) {
             set(splitList(text.toString()), mergeId);
         }});
    auto* edit = qobject_cast<QLineEdit*>(control.widget);
    edit->setPlaceholderText(placeholder);
    auto* completer = new LastNameCompleter(*edit, known);
    edit->setCompleter(completer);
    QObject::connect(edit, &QLineEdit::textEdited, completer, &LastNameCompleter::followTyping);
    QObject::connect(completer, qOverload<const QString&>(&QCompleter::activated), edit,
                     [control](const QString& text) {
                         control.field.set(text, Document::noMerge);
                         control.refresh();
                     });
    // A name that is only highlighted is in the box, and must be committed like typed text.
    QObject::connect(completer, qOverload<const QString&>(&QCompleter::highlighted), edit,
                     [edit] { edit->setModified(true); });
    QAction* list = edit->addAction(icon("down"), QLineEdit::TrailingPosition);
    list->setToolTip(Tr::tr("Add a known name"));
    QObject::connect(list, &QAction::triggered, completer, &LastNameCompleter::offerAll);
    return control;
}

} // namespace mapwright
