#include "editor/ui/dialogs/property_dialog.h"

#include "core/base/tr.h"
#include "core/edit/field_edits.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/controls.h"
#include "editor/ui/widgets/discard_guard.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPolygonF>
#include <QPushButton>

namespace mapwright {

namespace {

QVariant valueAs(const Property& wanted, const Property& old)
{
    using enum Property::Type;
    if (wanted.type == old.type && wanted.type != Enum && old.value.isValid())
        return old.value;
    switch (wanted.type) {
    case Int:
        return old.value.toInt();
    case Float:
        return qIsFinite(old.value.toDouble()) ? old.value.toDouble() : 0.0;
    case Bool:
        return old.value.toBool();
    case Colour:
        return QColor(Qt::white);
    case File:
        return QString();
    case Enum:
        return wanted.choices.contains(old.value.toString()) ? old.value.toString()
                                                             : wanted.choices.value(0);
    case Object:
        return 0;
    case Point:
        return QPointF();
    case Path:
        return pointsOf(old);
    case Class:
    case List:
        return {};
    case String:
    case Text:
        break;
    }
    return old.value.toString();
}

Property itemOf(const Property& property)
{
    if (property.type != Property::Type::List)
        return property;
    if (!property.newItem.empty())
        return property.newItem.front();
    return property.members.empty() ? Property() : property.members.front();
}

bool isNumber(const Property& property)
{
    return (property.type == Property::Type::Int || property.type == Property::Type::Float) &&
           property.customType.isEmpty();
}

} // namespace

PropertyDialog::PropertyDialog(QWidget& parent, Legend legend, const Property& property,
                               const std::optional<QStringList>& takenNames)
    : QDialog(&parent), m_legend(std::move(legend)), m_old(property), m_oldItem(itemOf(property)),
      m_name(new QLineEdit(property.name)), m_type(new QComboBox),
      m_isList(new QCheckBox(Tr::tr("A list of these"))),
      m_choices(new QPlainTextEdit(m_oldItem.choices.join(u'\n'))),
      m_hasRange(m_oldItem.range.has_value()), m_range(m_oldItem.range.value_or(Property::Range()))
{
    listTypes();
    m_isList->setChecked(property.type == Property::Type::List);
    m_choices->setPlaceholderText(Tr::tr("One choice on each line"));
    m_choices->setTabChangesFocus(true);
    m_choices->setFixedHeight(fontMetrics().lineSpacing() * 6);
    QWidget* range = makeRangeRow();
    QLabel* clash = plainLabel(Tr::tr("There is a property with this name."), "alert");
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins({});
    for (const auto& [label, field] : {std::pair<QString, QWidget*>(Tr::tr("Name"), m_name),
                                       {Tr::tr("Type"), m_type},
                                       {Tr::tr("Choices"), m_choices},
                                       {Tr::tr("Range"), range}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(QString(), m_isList);
    form->addRow(clash);
    form->setRowVisible(m_name, takenNames.has_value());
    QDialogButtonBox* buttons = fillDialog(
        *this, property.name.isEmpty() ? Tr::tr("Add property") : Tr::tr("Change property"),
        content);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    content->setMinimumWidth(360);

    const auto update = [=, this] {
        const Property item = editedItem();
        const QString name = edited().name;
        const bool isTaken = takenNames && takenNames->contains(name);
        form->setRowVisible(m_choices, item.type == Property::Type::Enum);
        form->setRowVisible(range, isNumber(item));
        clash->setVisible(isTaken);
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled((!takenNames || !name.isEmpty()) && !isTaken &&
                         (item.type != Property::Type::Enum || !item.choices.isEmpty()));
    };
    connect(m_name, &QLineEdit::textChanged, this, update);
    connect(m_type, &QComboBox::currentIndexChanged, this, update);
    connect(m_choices, &QPlainTextEdit::textChanged, this, update);
    update();
    askBeforeDiscardingChanges(*this, [this] { return m_choices->toPlainText(); });
}

/// The data of each entry is a Property::Type, or the name of a type of the Tiled project.
void PropertyDialog::listTypes()
{
    using enum Property::Type;
    for (const auto& [type, name] : {std::pair(String, Tr::tr("Text")),
                                     {Text, Tr::tr("Text of several lines")},
                                     {Int, Tr::tr("Whole number")},
                                     {Float, Tr::tr("Decimal number")},
                                     {Bool, Tr::tr("Yes or no")},
                                     {Colour, Tr::tr("Colour")},
                                     {File, Tr::tr("File")},
                                     {Enum, Tr::tr("One of a list")},
                                     {Object, Tr::tr("Object reference")},
                                     {Point, Tr::tr("Point")},
                                     {Path, Tr::tr("Path")},
                                     {Class, Tr::tr("Group of properties")}})
        m_type->addItem(name, int(type));
    for (const PropertyType& type : std::as_const(m_legend.propertyTypes)) {
        if (!type.isClass || type.uses.contains("property"))
            m_type->addItem(type.name, type.name);
    }
    const QString& custom = m_oldItem.customType;
    if (!custom.isEmpty() && m_type->findData(custom) < 0)
        m_type->addItem(custom, custom);
    m_type->setMaxVisibleItems(20);
    m_type->setCurrentIndex(
        std::max(0, m_type->findData(custom.isEmpty() ? QVariant(int(m_oldItem.type)) : custom)));
}

QWidget* PropertyDialog::makeRangeRow()
{
    constexpr double reach = 1e9;
    const auto ends = Binding<Property::Range>::on(m_range, [] {});
    const Control from =
        controls::number(ends.field(Tr::tr("Minimum"), &Property::Range::minimum), -reach, reach);
    const Control to =
        controls::number(ends.field(Tr::tr("Maximum"), &Property::Range::maximum), -reach, reach);
    const auto enable = [this, from, to] {
        from.widget->setEnabled(m_hasRange);
        to.widget->setEnabled(m_hasRange);
    };
    const Control limited = controls::flag(
        Binding<bool>::on(m_hasRange, enable).field(Tr::tr("Limited"), std::identity()));
    for (const Control& control : {limited, from, to})
        control.refresh();
    enable();
    auto* row = new QWidget;
    row->setLayout(buttonRow({limited.widget, from.widget, new QLabel("–"), to.widget, nullptr}));
    row->layout()->setContentsMargins({});
    return row;
}

Property PropertyDialog::editedItem() const
{
    const QVariant chosen = m_type->currentData();
    if (chosen.typeId() == QMetaType::QString) {
        const PropertyType* type = m_legend.propertyType(chosen.toString());
        return type && type->name != m_oldItem.customType ? type->blank() : m_oldItem;
    }
    Property item{.type = Property::Type(chosen.toInt())};
    if (item.type == Property::Type::Enum) {
        for (const QString& line : m_choices->toPlainText().split(u'\n'))
            item.choices.append(line.simplified());
        item.choices.removeAll(QString());
        item.choices.removeDuplicates();
    }
    item.value = valueAs(item, m_oldItem);
    if (item.type == m_oldItem.type)
        item.members = m_oldItem.members;
    if (m_hasRange && isNumber(item))
        item.range = {std::min(m_range.minimum, m_range.maximum),
                      std::max(m_range.minimum, m_range.maximum)};
    return redefined(item, item);
}

Property PropertyDialog::edited() const
{
    Property result = editedItem();
    if (m_isList->isChecked()) {
        result.name.clear();
        // A list from Tiled may have items of several types, which must stay as they are.
        const bool isMixed =
            m_old.type == Property::Type::List && m_old.newItem.empty() && result == m_oldItem;
        result = {.type = Property::Type::List,
                  .newItem = isMixed ? std::vector<Property>() : std::vector{result}};
    }
    result.name = m_name->text().simplified();
    return result;
}

} // namespace mapwright
