//! Text to a [`Value`], with the line, column and cause of a fault in its syntax.

use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{
    CollectOptions, ParseOptions, ParseStringErrorKind, Scanner, ScannerOptions, ast,
};
use serde_json::{Map, Number, Value};

use crate::Fault;
use crate::problem::{Cause, Syntax, shortened};

/// Lists and objects nest no deeper, which bounds every recursion over a file.
pub const DEEPEST: usize = 127;

const REPEAT_MARK: &str = " (repeated at ";

/// JSON with comments and trailing commas, and nothing else of JSON5.
const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// Reads JSON, which may have a byte-order mark, comments, trailing commas and `3.0` for 3.
///
/// A [repeated field](repeated_field) is kept under a marked name. A draft thus loses nothing,
/// and reading a type from it fails.
///
/// # Errors
/// The first fault in its syntax.
pub fn parse(text: &str) -> Result<Value, Fault> {
    let text = without_bom(text);
    to_value(syntax_tree(text)?, text, 0)
}

/// The name that the file gave this field, if an earlier field of its object had that name too.
pub fn repeated_field(key: &str) -> Option<&str> {
    key.rsplit_once(REPEAT_MARK).map(|(name, _)| name)
}

/// A number that is written without a point if it is whole.
pub fn number(number: f64) -> Value {
    let whole = number as i64;
    if whole as f64 == number { whole.into() } else { number.into() }
}

pub(super) fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

pub(super) fn syntax_tree(text: &str) -> Result<ast::Value<'_>, Fault> {
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &OPTIONS);
    parsed.map_err(|error| explain(&error, text))?.value.ok_or_else(|| Fault::new(Cause::EmptyFile))
}

/// The line of the byte at `offset`, from 1, and how many characters of that line come before it.
pub(super) fn position(text: &str, offset: usize) -> (usize, usize) {
    let before = text.get(..offset).unwrap_or(text);
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    (breaks + 1, before.chars().rev().take_while(|letter| !matches!(letter, '\n' | '\r')).count())
}

/// `depth` lists and objects are around `node`.
fn to_value(node: ast::Value, text: &str, depth: usize) -> Result<Value, Fault> {
    Ok(match node {
        ast::Value::Array(ast::Array { range, .. })
        | ast::Value::Object(ast::Object { range, .. })
            if depth == DEEPEST =>
        {
            return Err(fault_at(text, range.start, Cause::TooDeep));
        }
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => flag.value.into(),
        ast::Value::NumberLit(literal) => {
            let parsed = literal.value.parse().ok().as_ref().and_then(Number::as_f64);
            number(parsed.ok_or_else(|| not_json(text, literal.range.start, Syntax::Number))?)
        }
        ast::Value::StringLit(literal) => to_text(literal, text)?.into(),
        ast::Value::Array(list) => {
            let items = list.elements.into_iter().map(|item| to_value(item, text, depth + 1));
            Value::Array(items.collect::<Result<_, _>>()?)
        }
        ast::Value::Object(object) => {
            let mut fields = Map::with_capacity(object.properties.len());
            for field in object.properties {
                let mut key = field.name.into_string();
                if fields.contains_key(&key) {
                    key = format!("{key}{REPEAT_MARK}{})", fields.len() + 1);
                }
                fields.insert(key, to_value(field.value, text, depth + 1)?);
            }
            Value::Object(fields)
        }
    })
}

/// The parser lets a line break stand between quotes, where it more likely means a lost quote.
fn to_text(literal: ast::StringLit, text: &str) -> Result<String, Fault> {
    let (start, end) = (literal.range.start, literal.range.end);
    match text.as_bytes()[start..end].iter().position(|byte| *byte < b' ') {
        Some(index) => Err(not_json(text, start + index, Syntax::ControlCharacter)),
        None => Ok(literal.value.into_owned()),
    }
}

fn explain(error: &ParseError, text: &str) -> Fault {
    use ParseErrorKind::*;
    let offset = error.range().start;
    let rest = text.get(offset..).unwrap_or_default();
    let syntax = match error.kind() {
        NestingDepthExceeded => return fault_at(text, offset, Cause::TooDeep),
        UnterminatedArray
        | UnterminatedObject
        | String(ParseStringErrorKind::UnterminatedStringLiteral) => return ends_too_soon(text),
        _ if rest.is_empty() => return ends_too_soon(text),
        ExpectedComma => return missing_comma(text, offset),
        _ if rest.starts_with(['\'', '‘', '’', '“', '”', '„']) => Syntax::Quotes,
        UnterminatedCommentBlock => Syntax::OpenComment,
        ExpectedColonAfterObjectKey => Syntax::Colon,
        ExpectedStringObjectProperty | UnexpectedTokenInObject => Syntax::Key,
        MultipleRootJsonValues => Syntax::Trailing,
        String(_) => Syntax::Escape,
        BareDecimalPointNumbersNotAllowed
        | ExpectedDigit
        | ExpectedDigitFollowingNegativeSign
        | ExpectedPlusMinusOrDigitInNumberLiteral
        | HexadecimalNumbersNotAllowed
        | NonFiniteNumbersNotAllowed
        | UnaryPlusNumbersNotAllowed => Syntax::Number,
        _ => Syntax::Value,
    };
    not_json(text, offset, syntax)
}

/// Points at the value after `offset`, and names the bracket that could have stood there too.
fn missing_comma(text: &str, offset: usize) -> Fault {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let mut closers = Vec::new();
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::CommentLine(_) | Token::CommentBlock(_) => {}
            _ if scanner.token_start() >= offset => break,
            Token::OpenBrace => closers.push('}'),
            Token::OpenBracket => closers.push(']'),
            Token::CloseBrace | Token::CloseBracket => _ = closers.pop(),
            _ => {}
        }
    }
    not_json(text, scanner.token_start(), Syntax::Comma { or: closers.pop().unwrap_or('}') })
}

fn ends_too_soon(text: &str) -> Fault {
    let (line, column) = position(text, text.len());
    Fault::new(Cause::EndsTooSoon).on_line(line, Some(column.max(1)))
}

fn not_json(text: &str, offset: usize, syntax: Syntax) -> Fault {
    let rest_of_line = text.get(offset..).and_then(|rest| rest.split(['\n', '\r']).next());
    let found = shortened(rest_of_line.unwrap_or_default().trim_end());
    fault_at(text, offset, Cause::NotJson { found, syntax })
}

fn fault_at(text: &str, offset: usize, cause: Cause) -> Fault {
    let (line, before) = position(text, offset);
    Fault::new(cause).on_line(line, Some(before + 1))
}
