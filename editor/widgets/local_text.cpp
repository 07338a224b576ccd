#include "editor/widgets/local_text.h"

#include "core/support/error.h"

#include <QCoreApplication>
#include <QLocale>

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

bool listsWithSemicolons(const Parameter& parameter) {
    return QLocale().decimalPoint() == "," &&
           (parameter.kind == Kind::Place || parameter.kind == Kind::Winds || parameter.kind == Kind::ByLatitude);
}

} // namespace

QString localText(const Parameter& parameter, const QVariant& value) {
    const auto choice = std::ranges::find(parameter.choices, value.toString(), &Choice::key);
    if (choice != parameter.choices.end())
        return choice->label;
    if (isNone(value.toString()))
        //: A setting that has no value.
        return QCoreApplication::translate("LocalText", "none");
    if (parameter.isNumber())
        return QLocale().toString(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    return listsWithSemicolons(parameter) ? value.toString().replace(',', "; ").replace('.', ',') : value.toString();
}

QVariant valueOfLocalText(const Parameter& parameter, const QString& text) {
    if (listsWithSemicolons(parameter)) {
        try {
            return parameter.checked(QString(text).replace(',', '.').replace(';', ','));
        } catch (const UsageError&) {
            // No text is right in both forms with different meanings, and the message describes the other form.
            return parameter.checked(text);
        }
    }
    return parameter.checked(text);
}

} // namespace khamsin
